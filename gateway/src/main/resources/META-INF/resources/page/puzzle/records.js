// Turns the API's records into puzzles, and back.
import { fetchLayout } from "../api/layouts.js";
import { rulesText } from "../api/rule-text.js";
import { readDigits, writeDigits } from "./digits.js";
import { candidates, resumed } from "./game.js";
import { digitsIn, maskOf } from "./marks.js";

/** @param {Layout} layout @returns {Puzzle} */
export function emptyPuzzle(layout) {
  const none = readDigits(layout);
  return { layout, notes: {}, givens: none, allowed: none, entries: none, marks: none, removed: none, painted: "" };
}

/** @param {Api.Result} record @returns {Shape} */
export function shapeOf({ variant, box, regions, symbols, rules }) {
  // Text in a record's `rules` is the input's own, and states none.
  return { variant, box, regions, symbols, rules: Array.isArray(rules) ? rulesText(rules) : undefined };
}

/** @param {Api.Result & {author?: unknown, prose?: unknown}} record @returns {Notes} */
export function notesOf({ label, author, prose, unread_parts }) {
  const text = (/** @type {unknown} */ field) => (typeof field === "string" ? field : undefined);
  return { label, author: text(author), prose: text(prose), unread: unread_parts };
}

/** @param {Api.Result} record @param {AbortSignal} signal @returns {Promise<Puzzle>} */
export async function puzzleOf(record, signal) {
  const layout = await fetchLayout({ ...shapeOf(record), puzzle: record.puzzle }, signal);
  const puzzle = { ...emptyPuzzle(layout), notes: notesOf(record), givens: readDigits(layout, record.puzzle) };
  const marks = layout.cells.map((_, cell) => maskOf(record.candidates?.[cell] ?? []));
  // Beside entries, candidates are a player's.
  return record.entries
    ? resumed(puzzle, { entries: readDigits(layout, record.entries), marks })
    : { ...puzzle, allowed: marks, marks };
}

/** A request about one puzzle and its game. @param {Puzzle} puzzle @param {AbortSignal} [signal] @param {Notes} notes */
export function about(puzzle, signal, notes = {}) {
  const { layout, givens, entries } = puzzle;
  const open = candidates(puzzle);
  /** @type {Api.Written} */
  const record = {
    ...notes,
    ...layout.shape,
    puzzle: writeDigits(layout, givens),
    entries: entries.some(Boolean) ? writeDigits(layout, entries) : undefined,
    candidates: open.some(Boolean) ? open.map(digitsIn) : undefined,
  };
  return { body: JSON.stringify(record), signal };
}
