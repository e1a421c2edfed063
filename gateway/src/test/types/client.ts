// A client as a user would write it. It is only compiled: each `satisfies` fails on a field that is `unknown`, and each
// expected error on one that is `any`.
import type { components, operations, paths } from "ninefold-api";
import createClient from "openapi-fetch";

type Schemas = components["schemas"];

const api = createClient<paths, "application/json">({ baseUrl: "http://127.0.0.1:8080" });
const format = "json";
const body = { puzzles: ["1......2.4....3.", [[1, 0, 0, 0]], { puzzle: "1......2.4....3.", split: "test" }] };

/** The reply is a job in place of records only after `Prefer: respond-async`. */
function first<Result>({ data }: { data?: Result[] | Schemas["Job"] }): Result {
  if (!Array.isArray(data)) {
    throw new Error("no records");
  }
  return data[0];
}

export async function solve() {
  const record = first(await api.POST("/v1/solve", { params: { query: { format, all: true, limit: 5 } }, body }));
  record.index satisfies number;
  record.solution?.toUpperCase();
  record.ordinal?.toFixed();
  record.guesses?.toFixed();
  // @ts-expect-error A solution is text.
  record.solution?.toFixed();
  // @ts-expect-error There is no such strategy.
  await api.POST("/v1/solve", { params: { query: { strategy: "luck" } }, body });
}

export async function count() {
  const record = first(await api.POST("/v1/count", { params: { query: { format, estimate: true, seed: 7 } }, body }));
  record.status satisfies "unique" | "multiple" | "none" | "invalid" | "limit";
  record.exact satisfies boolean | undefined;
  // @ts-expect-error A count above 2^53 is text.
  record.count satisfies number | undefined;
  return BigInt(record.high ?? 0) - BigInt(record.low ?? 0);
}

export async function check() {
  const record = first(await api.POST("/v1/check", { params: { query: { format, variant: ["x", "windoku"] } }, body }));
  record.swaps?.[0].kind satisfies "pair" | "triple" | "cycle" | undefined;
  // @ts-expect-error There is no such symmetry.
  record.symmetry = "spiral";
  return record.additions?.map(({ cell, digit }) => `${cell.toUpperCase()}=${digit.toFixed()}`);
}

export async function grade() {
  const record = first(await api.POST("/v1/grade", { params: { query: { format } }, body }));
  record.rating?.toFixed(1);
  record.techniques?.["xy-wing"].toFixed();
  // @ts-expect-error There is no such level.
  record.level = "impossible";
  return record.level === "fiendish" && record.hardest === "xy-wing";
}

export async function explain() {
  const record = first(await api.POST("/v1/explain", { params: { query: { format } }, body }));
  for (const step of record.steps ?? []) {
    step.technique satisfies Schemas["Technique"];
    // @ts-expect-error A cue has no digit.
    step.placements[0].digit;
    if ("links" in step) {
      step.links[0].from.digit satisfies number;
    }
  }
}

export async function hint() {
  const game = { puzzle: "1......2.4....3.", entries: ".2..............", candidates: [[], [], [3, 4]] };
  const query = { format, technique: "pointing" } as const;
  const record = first(await api.POST("/v1/hint", { params: { query }, body: game }));
  record.mistakes?.[0].kind satisfies "wrong-entry" | "removed-candidate" | undefined;
  record.steps?.[0].stages.where.trim();
  // @ts-expect-error Entries are written like the puzzle.
  await api.POST("/v1/hint", { body: { ...game, entries: 7 } });
}

export async function generate() {
  const query = { format, level: "easy", symmetry: "rotate180", count: 3 } as const;
  const record = first(await api.POST("/v1/generate", { params: { query } }));
  record.solution satisfies string;
  record.seed satisfies number;
  // @ts-expect-error An ungraded puzzle has no rating.
  record.rating satisfies number;
}

export async function transform() {
  const record = first(await api.POST("/v1/transform", { params: { query: { format, shuffle: true } }, body }));
  record.result?.toUpperCase();
  record.result_candidates?.[0][0].toFixed();
  // @ts-expect-error The version of the form is a number.
  record.form?.trim();
}

export async function render() {
  const record = first(await api.POST("/v1/render", { params: { query: { format, solutions: true } }, body }));
  record.puzzle satisfies string;
  // @ts-expect-error A user's own field comes back, and can be anything.
  record.split satisfies string;
  // @ts-expect-error A page holds no three puzzles.
  await api.POST("/v1/render", { params: { query: { "per-page": 3 } }, body });
}

export function lineOfJsonl(record: operations["grade"]["responses"][200]["content"]["application/x-ndjson"]) {
  return record.effort?.toFixed();
}

export async function jobs() {
  const { data: page } = await api.GET("/v1/jobs", { params: { query: { limit: 1 } } });
  const path = { id: page?.jobs[0].id ?? "" };
  const { data: job } = await api.GET("/v1/jobs/{id}", { params: { path } });
  job?.state satisfies "running" | "done" | "failed" | "cancelled" | undefined;
  // @ts-expect-error It is null while the job runs.
  job?.finished.trim();
  first(await api.GET("/v1/jobs/{id}/results", { params: { path, query: { format } } })).index satisfies number;
  await api.DELETE("/v1/jobs/{id}", { params: { path, query: { erase: true } } });
}

export async function reference() {
  const { data: layout } = await api.GET("/v1/layout", { params: { query: { variant: ["samurai"] } } });
  layout?.cells[0].walls.includes("top");
  const { data: catalog } = await api.GET("/v1/catalog");
  catalog?.levels[0].name satisfies Schemas["Level"] | undefined;
  const { error } = await createClient<paths>().GET("/v1/catalog");
  return error?.detail.trim();
}
