// Turns the API's records into puzzles, and back.
import { digitsIn, maskOf } from "../board/marks.js";
import { fetchLayout } from "./layouts.js";

/** @param {Layout} layout @param {string} symbol in either case */
export function digitOf(layout, symbol) {
  return symbol.length === 1 ? layout.symbols.toUpperCase().indexOf(symbol.toUpperCase()) + 1 : 0;
}

/** @param {Layout} layout @param {string} text one character a cell */
export function readDigits(layout, text) {
  return layout.cells.map((_, cell) => digitOf(layout, text.charAt(cell)));
}

/** @param {Layout} layout @param {number[]} digits */
export function writeDigits(layout, digits) {
  return digits.map((digit) => layout.symbols[digit - 1] ?? ".").join("");
}

/** @param {Layout} layout @param {Api.Written} record @returns {Puzzle} */
export function puzzleOn(layout, record = { puzzle: "" }) {
  const marks = layout.cells.map((_, cell) => maskOf(record.candidates?.[cell] ?? []));
  return {
    layout,
    label: record.label ?? "",
    givens: readDigits(layout, record.puzzle),
    entries: readDigits(layout, record.entries ?? ""),
    marks,
    // Beside entries, marks are a player's.
    allowed: record.entries ? marks.map(() => 0) : marks,
  };
}

/** @param {Api.Written & {symbols?: string}} record @param {AbortSignal} signal */
export async function puzzleOf(record, signal) {
  const { puzzle, variant, box, regions, symbols } = record;
  return puzzleOn(await fetchLayout({ puzzle, variant, box, regions, symbols }, signal), record);
}

/** @param {Puzzle} puzzle @returns {Api.Written} */
export function recordOf({ layout, givens, entries, marks }) {
  return {
    puzzle: writeDigits(layout, givens),
    variant: layout.variant,
    box: layout.box,
    regions: layout.regions ?? undefined,
    entries: entries.some(Boolean) ? writeDigits(layout, entries) : undefined,
    candidates: marks.some(Boolean) ? marks.map(digitsIn) : undefined,
  };
}

/** A request about one puzzle. @param {Puzzle} puzzle @param {AbortSignal} signal */
export function about(puzzle, signal) {
  return { query: { symbols: puzzle.layout.symbols }, body: JSON.stringify(recordOf(puzzle)), signal };
}
