// Draws a board's lines and walls.
import { svg } from "../ui/dom.js";
import { CELL } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */

/** @param {Geometry} geometry @param {string} [regions] a map whose walls stand in for the layout's */
export function lines(geometry, regions) {
  const { cells } = geometry.layout;
  const thin = cells.map((_, cell) => sides(geometry, cell, ["top", "left"]));
  const walls = regions
    ? outline(geometry, [...cells.keys()], (cell) => regions[cell])
    : cells.map(({ walls }, cell) => sides(geometry, cell, walls)).join("");
  return [svg("path", { class: "thin", d: thin.join("") }), svg("path", { class: "walls", d: walls })];
}

/** The path along which cells meet the board's edge or another group. @param {Geometry} geometry @param {number[]} cells @param {(cell: number) => unknown} groupOf */
export function outline(geometry, cells, groupOf) {
  const ways = /** @type {const} */ ([
    ["top", { x: 0, y: -1 }],
    ["right", { x: 1, y: 0 }],
    ["bottom", { x: 0, y: 1 }],
    ["left", { x: -1, y: 0 }],
  ]);
  const paths = cells.map((cell) => {
    const parted = ways.filter(([, way]) => {
      const other = geometry.beside(cell, way);
      return other === cell || groupOf(other) !== groupOf(cell);
    });
    return sides(
      geometry,
      cell,
      parted.map(([side]) => side),
    );
  });
  return paths.join("");
}

/** @param {Geometry} geometry @param {number} cell @param {Layout["cells"][number]["walls"]} names */
function sides(geometry, cell, names) {
  const { x, y } = geometry.corner(cell);
  const paths = {
    top: `M${x} ${y}h${CELL}`,
    right: `M${x + CELL} ${y}v${CELL}`,
    bottom: `M${x} ${y + CELL}h${CELL}`,
    left: `M${x} ${y}v${CELL}`,
  };
  return names.map((name) => paths[name]).join("");
}
