// Draws what never changes on a board: its lines, walls and captions.
import { svg } from "../ui/dom.js";
import { CELL } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */

/** @param {Geometry} geometry */
export function lines(geometry) {
  let thin = "";
  let walls = "";
  for (const [index, cell] of geometry.layout.cells.entries()) {
    const { x, y } = geometry.corner(index);
    const sides = {
      top: `M${x} ${y}h${CELL}`,
      right: `M${x + CELL} ${y}v${CELL}`,
      bottom: `M${x} ${y + CELL}h${CELL}`,
      left: `M${x} ${y}v${CELL}`,
    };
    thin += sides.top + sides.left;
    walls += cell.walls.map((side) => sides[side]).join("");
  }
  return svg(
    "g",
    { "aria-hidden": "true" },
    svg("path", { class: "thin", d: thin }),
    svg("path", { class: "walls", d: walls }),
  );
}

/** The names of layers, or the numbers by which steps name rows and columns. @param {Geometry} geometry @param {number} margin */
export function captions(geometry, margin) {
  const { layers, side } = geometry.layout;
  if (layers > 1) {
    const names = Array.from({ length: layers }, (_, layer) => {
      const { x, y } = geometry.layerCorner(layer);
      return svg("text", { x, y: y - 28 }, `Layer ${layer + 1}`);
    });
    return svg("g", { class: "layer-names", "aria-hidden": "true" }, ...names);
  }
  const numbers = Array.from({ length: side }, (_, line) => [
    svg("text", { x: (line + 0.5) * CELL, y: -0.6 * margin }, String(line + 1)),
    svg("text", { x: -0.6 * margin, y: (line + 0.5) * CELL }, String(line + 1)),
  ]);
  return svg("g", { class: "numbers", "font-size": 0.55 * margin, "aria-hidden": "true" }, ...numbers.flat());
}
