// Turns the API's records into puzzles, and back.
import { digitsIn, maskOf } from "../board/marks.js";
import { fetchLayout, refuseRules } from "./layouts.js";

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

/** @param {Layout} layout @param {Omit<Api.Written, "rules">} record @returns {Puzzle} */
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

/** The names of the rules that a record lists, or that a link has as text. @param {{puzzle: string, rules?: unknown}} record */
export function listedRules({ rules = [] }) {
  const names = Array.isArray(rules)
    ? rules.map((each) => String(each?.rule))
    : String(rules)
        .split(";")
        .map((each) => each.split(":")[0].trim());
  return names.filter(Boolean);
}

/** @param {Omit<Api.Written, "rules"> & {symbols?: string, rules?: unknown}} record @param {AbortSignal} signal */
export async function puzzleOf(record, signal) {
  refuseRules(listedRules(record));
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
