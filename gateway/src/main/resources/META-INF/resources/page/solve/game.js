// A player's moves.
import { bit } from "../board/marks.js";

/** The puzzle as it was set. @param {Puzzle} puzzle @returns {Puzzle} */
export function withoutGame(puzzle) {
  return { ...puzzle, entries: puzzle.givens.map(() => 0), marks: puzzle.allowed };
}

/** To write a digit again erases it, and to erase an empty cell clears its marks. @param {Puzzle} game @param {Spot} move @returns {Position} */
export function written({ layout, entries, marks }, { cell, digit }) {
  if (digit === 0 || digit === entries[cell]) {
    return { entries: entries.with(cell, 0), marks: entries[cell] ? marks : marks.with(cell, 0) };
  }
  return {
    entries: entries.with(cell, digit),
    marks: marks.map((mask, other) => (layout.peers[cell].has(other) ? mask & ~bit(digit) : mask)),
  };
}

/** @param {Puzzle} game @param {Spot} move @returns {Position} */
export function pencilled({ entries, marks }, { cell, digit }) {
  return { entries, marks: entries[cell] ? marks : marks.with(cell, marks[cell] ^ bit(digit)) };
}
