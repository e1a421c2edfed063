// The cells that a new rule is to have, as clicks and drags choose them.

/** @typedef {Api.RuleForm["cells"]} Pattern */

/** What the person should select, by how a rule's cells lie. @type {Record<Pattern, string>} */
export const INSTRUCTIONS = {
  set: "Click or drag over its cells.",
  list: "Select its cells in order: an arrow from its circle, a clone and then its copy.",
  line: "Drag along it, or click its cells in order. A thermometer starts at its bulb.",
  pair: "Select two cells that share a side. For a sign, the greater comes first. X is 10 and V is 5.",
  square: "Select the four cells around a point.",
  "row-or-column": "Select the cell beside the clue. In a corner, select the next one in its row or column too.",
  diagonal: "Select the cell beside the clue, and the next one on its diagonal.",
};

/** @param {Pattern} pattern */
export function isOrdered(pattern) {
  return pattern !== "set" && pattern !== "square";
}

/**
 * A click on a selected cell takes it out. On a line, which may come back to a cell, only the last can be taken out, also
 * by dragging back.
 *
 * @param {number[]} selected
 * @param {Pattern} pattern
 * @param {number} cell
 * @param {boolean} dragged
 */
export function withPick(selected, pattern, cell, dragged) {
  if (pattern === "line" || pattern === "list") {
    const retracts = cell === selected.at(dragged ? -2 : -1);
    return retracts ? selected.slice(0, -1) : cell === selected.at(-1) ? selected : [...selected, cell];
  }
  if (selected.includes(cell)) {
    return dragged ? selected : selected.filter((other) => other !== cell);
  }
  return [...selected, cell];
}

/** The cells of a clue outside the grid run on to the far edge. @param {Layout} layout @param {number[]} selected @param {Pattern} pattern */
export function completed(layout, selected, pattern) {
  if ((pattern !== "row-or-column" && pattern !== "diagonal") || selected.length === 0) {
    return selected;
  }
  const [first, second] = selected.map((cell) => layout.cells[cell]);
  const inward = (/** @type {number} */ line) => Number(line === 0) - Number(line === layout.side - 1);
  const [down, right] = second
    ? [Math.sign(second.row - first.row), Math.sign(second.column - first.column)]
    : [inward(first.row), inward(first.column)];
  if (!second && (pattern === "diagonal" || Math.abs(down) + Math.abs(right) !== 1)) {
    return selected;
  }
  const line = Array.from({ length: layout.side }, (_, far) =>
    layout.cells.findIndex(
      ({ row, column }) => row === first.row + far * down && column === first.column + far * right,
    ),
  ).filter((cell) => cell >= 0);
  return selected.every((cell) => line.includes(cell)) ? line : selected;
}
