// The ways to get another puzzle onto the board: pasted text, the generator, or an empty grid.
import { ask, askMany } from "../api/operations.js";
import { linkedPuzzle, queryOfLink } from "../puzzle/link.js";
import { emptyPuzzle, puzzleOf } from "../puzzle/records.js";
import { layoutOf } from "../puzzle/shapes.js";
import { byId, control, menu, takesText } from "../ui/dom.js";
import { attempt, Problem } from "../ui/problem.js";

/** A longer file is a matter for a job. */
const MOST_OFFERED = 100;

/** @param {Workspace} workspace @param {import("./shape.js").ShapeControls} shape @param {(tool: string) => void} useTool */
export function offerSources(workspace, shape, useTool) {
  const text = control("paste", HTMLTextAreaElement);
  const pasted = control("pasted", HTMLSelectElement);
  /** @type {Api.Result[]} */
  let records = [];
  let loading = new AbortController();

  /** Only a later source calls it off, so the board stays in use meanwhile. @param {(signal: AbortSignal) => Promise<Puzzle>} source @param {URLSearchParams} [query] */
  function load(source, query) {
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    const form = byId("paste-form");
    form.ariaBusy = "true";
    attempt(byId("solve-problem"), async () => {
      const puzzle = await source(signal).finally(() => signal.aborted || form.removeAttribute("aria-busy"));
      signal.throwIfAborted();
      const { layout, givens } = puzzle;
      const isBare = !givens.some(Boolean) && layout.rules.length === 0;
      if (!isBare) {
        shape.forgetPicks();
      }
      useTool(isBare && layout.regions ? "regions" : "givens");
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
    const { variant, symbols } = shape.picked();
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
    if (copied.trim() && !takesText(target) && !byId("solve").hidden) {
      text.value = copied;
      readText();
    }
  });
}
