// Finds repeats as they are typed, from the layout's peers.
import { filledDigits } from "./game.js";

/** @param {Puzzle} puzzle @returns {Map<number, Tint>} */
export function clashes(puzzle) {
  const { layout } = puzzle;
  const digits = filledDigits(puzzle);
  const clashing = [...digits.keys()].filter(
    (cell) => digits[cell] && [...layout.sees[cell]].some((peer) => digits[peer] === digits[cell]),
  );
  return new Map(clashing.map((cell) => [cell, "clash"]));
}
