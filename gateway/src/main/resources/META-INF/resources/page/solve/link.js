// A puzzle as a link, and back.
import { queryText } from "../api/http.js";
import { digitOf, puzzleOf, recordOf } from "../api/puzzles.js";
import { digitsIn, maskOf } from "../board/marks.js";

/** @param {Api.Written} record @param {Api.Query} more */
export function linkToRecord({ puzzle, variant, box, regions, label, entries }, more = {}) {
  return `#solve${queryText({ puzzle, variant, box, regions, entries, ...more, label })}`;
}

/** @param {Puzzle} puzzle @param {Api.Query} more */
export function linkTo(puzzle, more) {
  const { layout, label } = puzzle;
  const { symbols, variant, box } = layout;
  const record = { ...recordOf(puzzle), label };
  const [allowed, marks] = [writeMarks(layout, puzzle.allowed), writeMarks(layout, puzzle.marks)];
  const pencilled = { allowed, marks: marks !== allowed && marks, ...more };
  return variant === "classic" && box === "3x3" && symbols === "123456789"
    ? linkToRecord({ ...record, variant: undefined, box: undefined }, pencilled)
    : linkToRecord(record, { symbols, ...pencilled });
}

/** @param {URLSearchParams} query @param {AbortSignal} signal @returns {Promise<Puzzle>} */
export async function linkedPuzzle(query, signal) {
  const {
    puzzle,
    variant,
    box,
    regions,
    rules,
    symbols,
    entries,
    label,
    allowed = "",
    marks,
  } = Object.fromEntries(query);
  const read = await puzzleOf({ puzzle, variant, box, regions, rules, symbols, entries, label }, signal);
  return { ...read, allowed: readMarks(read.layout, allowed), marks: readMarks(read.layout, marks ?? allowed) };
}

/** Each cell's symbols, with full stops between cells. @param {Layout} layout @param {number[]} marks */
function writeMarks(layout, marks) {
  const cells = marks.map((mask) => digitsIn(mask).map((digit) => layout.symbols[digit - 1]));
  return cells
    .map((symbols) => symbols.join(""))
    .join(".")
    .replace(/\.+$/, "");
}

/** @param {Layout} layout @param {string} text */
function readMarks(layout, text) {
  const cells = text.split(".").map((symbols) => [...symbols].map((symbol) => digitOf(layout, symbol)).filter(Boolean));
  return layout.cells.map((_, cell) => maskOf(cells[cell] ?? []));
}
