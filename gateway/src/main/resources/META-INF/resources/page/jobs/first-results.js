// A table of a job's first results.
import { results } from "../api/jobs.js";
import { listedRules } from "../api/puzzles.js";
import { linkToRecord } from "../solve/link.js";
import { HEADLINES } from "../solve/verdict.js";
import { html } from "../ui/dom.js";
import { ratingChip } from "../ui/pieces.js";
import { counted, sentence } from "../ui/words.js";

const SHOWN = 8;

/** @param {Api.Catalog} catalog @param {Api.Job} job @param {AbortSignal} signal */
export async function firstResults(catalog, job, signal) {
  const rows = [];
  for await (const result of results(job.id, signal)) {
    const name = html("bdi", {}, result.label ?? `Puzzle ${result.index}`);
    // A link has no room for a record's candidates or rules, without which it would be another puzzle.
    const linked = result.puzzle && !result.candidates && listedRules(result).length === 0;
    const cells = [linked ? html("a", { href: linkToRecord(result) }, name) : name, outcome(catalog, result)];
    if (rows.push(html("tr", {}, ...cells.map((cell) => html("td", {}, cell)))) === SHOWN) {
      break;
    }
  }
  return html(
    "section",
    { id: "first-results", class: "card stack tight" },
    html("h2", {}, job.completed > SHOWN ? "The first results" : "Results"),
    html("table", { class: "results" }, html("tbody", {}, ...rows)),
  );
}

/** @param {Api.Catalog} catalog @param {Api.Result} result */
function outcome(catalog, result) {
  if (result.error) {
    return html("span", { class: "fault" }, sentence(result.error));
  }
  if (result.rating !== undefined) {
    return ratingChip(catalog, result.rating, result.level);
  }
  if (result.count !== undefined) {
    const count = BigInt(result.count);
    return `${result.exact ? "" : "At least "}${count.toLocaleString("en")} solution${count === 1n ? "" : "s"}`;
  }
  if (result.text || (result.status && result.status !== "unique")) {
    return result.text ?? HEADLINES[result.status ?? "limit"];
  }
  if (result.steps) {
    return result.steps.length === 1 ? result.steps[0].text : counted(result.steps.length, "step");
  }
  return html("code", {}, result.result ?? result.solution ?? result.puzzle);
}
