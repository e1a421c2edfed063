// Finds repeats as they are typed, from the layout's peers.

/** @param {Puzzle} puzzle @returns {Map<number, Tint>} */
export function clashes({ layout, givens, entries }) {
  const digits = givens.map((given, cell) => given || entries[cell]);
  const clashing = [...digits.keys()].filter(
    (cell) => digits[cell] && [...layout.sees[cell]].some((peer) => digits[peer] === digits[cell]),
  );
  return new Map(clashing.map((cell) => [cell, "clash"]));
}
