// The ways to get another puzzle onto the board: pasted text, the generator, or an empty grid.
import { ask, askMany } from "../api/operations.js";
import { emptyPuzzle, puzzleOf } from "../api/puzzles.js";
import { linkedPuzzle, queryOfLink } from "../solve/link.js";
import { byId, control, menu } from "../ui/dom.js";
import { Problem } from "../ui/problem.js";
import { layoutOf } from "./shape.js";

/** A longer file is a matter for a job. */
const MOST_OFFERED = 100;

/** @param {Workspace} workspace @param {import("./shape.js").ShapeControls} shape @param {(tool: string) => void} chooseTool */
export function offerSources(workspace, shape, chooseTool) {
  const text = control("paste", HTMLTextAreaElement);
  const pasted = control("pasted", HTMLSelectElement);
  /** @type {Api.Result[]} */
  let records = [];

  /** @param {(signal: AbortSignal) => Promise<Puzzle>} source @param {URLSearchParams} [query] */
  function load(source, query) {
    workspace.run(async (signal) => {
      const form = byId("paste-form");
      form.ariaBusy = "true";
      const puzzle = await source(signal).finally(() => form.removeAttribute("aria-busy"));
      signal.throwIfAborted();
      const { layout, givens } = puzzle;
      const isBare = !givens.some(Boolean) && layout.rules.length === 0;
      shape.wanted = isBare ? shape.wanted : {};
      chooseTool(isBare && layout.regions ? "regions" : "givens");
      workspace.take(puzzle, query);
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
    // Menus that only show the shape of the puzzle before say nothing of this one.
    const { variant, symbols } = shape.wanted;
    // Of the operations, check alone tells text that is no puzzle from givens that clash. Its search is not wanted yet.
    const query = { variant: variant !== "classic" && variant, symbols, "max-steps": 1 };
    records = await askMany("check", { query, body: text.value, signal }, MOST_OFFERED);
    menu(
      "pasted",
      records.map((record, index) => [String(index), record.label ?? `Puzzle ${record.index}`]),
    );
    byId("pasted-field").hidden = records.length < 2;
    return readable(records[0], signal);
  }

  /** A link to this page also has a game's notes and the mode, which the gateway does not read. */
  function readText() {
    const query = queryOfLink(text.value);
    byId("pasted-field").hidden = true;
    load(query ? (signal) => linkedPuzzle(query, signal) : read, query);
  }

  /** @param {AbortSignal} signal */
  async function random(signal) {
    return readable(await ask("generate", { query: { ...shape.chosen(), "no-grade": true }, signal }), signal);
  }

  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    readText();
  });
  pasted.addEventListener("change", () => load(async (signal) => readable(records[pasted.selectedIndex], signal)));
  byId("random").addEventListener("click", () => load(random));
  byId("empty").addEventListener("click", () => load(async () => emptyPuzzle(await layoutOf(shape.chosen()))));
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const copied = clipboardData?.getData("text") ?? "";
    const elsewhere = target instanceof Element && target.matches("textarea, input:not([type]), dialog *");
    if (copied.trim() && !elsewhere && !byId("solve").hidden) {
      text.value = copied;
      readText();
    }
  });
}
