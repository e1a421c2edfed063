// The ways to get another puzzle onto the board: pasted text, the generator, or an empty grid.
import { fetchLayout } from "../api/layouts.js";
import { ask, askMany } from "../api/operations.js";
import { puzzleOf, puzzleOn } from "../api/puzzles.js";
import { byId, control, menu } from "../ui/dom.js";
import { Problem } from "../ui/problem.js";
import { shapeMenus } from "../ui/shape-menus.js";

/** A longer file is a matter for a job. */
const MOST_OFFERED = 100;

/** @param {Desk} desk @param {(puzzle: Puzzle) => void} take */
export function offerSources(desk, take) {
  const shape = shapeMenus("solve", desk.catalog);
  const text = control("paste", HTMLTextAreaElement);
  const pasted = control("pasted", HTMLSelectElement);
  /** @type {Api.Result[]} */
  let records = [];

  /** @param {(signal: AbortSignal) => Promise<Puzzle>} source */
  function load(source) {
    desk.run(async (signal) => {
      const form = byId("paste-form");
      form.ariaBusy = "true";
      take(await source(signal).finally(() => form.removeAttribute("aria-busy")));
    });
  }

  /** @param {Api.Result} record @param {AbortSignal} signal */
  function readable(record, signal) {
    if (record.clues === undefined) {
      throw new Problem(record.error ?? "that is not a puzzle");
    }
    return puzzleOf(record, signal);
  }

  /** @param {AbortSignal} signal */
  async function read(signal) {
    const { variant } = shape();
    byId("pasted-field").hidden = true;
    // Of the operations, check alone tells text that is no puzzle from givens that clash. Its search is not wanted yet.
    const query = { variant: variant !== "classic" && variant, "max-steps": 1 };
    records = await askMany("check", { query, body: text.value, signal }, MOST_OFFERED);
    menu(
      "pasted",
      records.map((record, index) => [String(index), record.label ?? `Puzzle ${record.index}`]),
    );
    byId("pasted-field").hidden = records.length < 2;
    return readable(records[0], signal);
  }

  /** @param {AbortSignal} signal */
  async function random(signal) {
    const record = await ask("generate", { query: { ...shape(), "no-grade": true }, signal });
    return readable(record, signal);
  }

  /** @param {AbortSignal} signal */
  async function empty(signal) {
    const needsRegions = shape().variant.includes("jigsaw");
    return puzzleOn(needsRegions ? (await random(signal)).layout : await fetchLayout(shape(), signal));
  }

  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    load(read);
  });
  pasted.addEventListener("change", () => load(async (signal) => readable(records[pasted.selectedIndex], signal)));
  byId("random").addEventListener("click", () => load(random));
  byId("empty").addEventListener("click", () => load(empty));
  document.addEventListener("paste", (event) => {
    const copied = event.clipboardData?.getData("text") ?? "";
    const elsewhere = event.target === text || byId("solve").hidden || document.querySelector("dialog[open]");
    if (copied.trim() && !elsewhere) {
      text.value = copied;
      load(read);
    }
  });
}
