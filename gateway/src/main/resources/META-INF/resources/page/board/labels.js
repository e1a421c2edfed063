// Labels the parts of a board by the names that steps call them.
import { svg } from "../ui/dom.js";
import { CELL } from "./geometry.js";
import { outline } from "./lines.js";

/** @import { Geometry } from "./geometry.js" */

/** @param {Geometry} geometry */
export function layerNames(geometry) {
  const { layers } = geometry.layout;
  const names = Array.from({ length: layers > 1 ? layers : 0 }, (_, layer) => {
    const { x, y } = geometry.layerCorner(layer);
    return svg("text", { x, y: y - 28 }, `Layer ${layer + 1}`);
  });
  return svg("g", { class: "layer-names" }, ...names);
}

/** The strip that numbers the columns (x) or the rows (y). @param {Geometry} geometry @param {"x" | "y"} axis @param {number} margin */
export function numbers(geometry, axis, margin) {
  const { left, top, right, bottom } = geometry.bounds;
  const [x, y] = [left - margin, top - margin];
  const lines = new Map(
    geometry.layout.cells.map(({ row, column }, cell) => [geometry.centre(cell)[axis], axis === "x" ? column : row]),
  );
  const size = axis === "x" ? { width: right - x, height: margin - 3 } : { width: margin - 3, height: bottom - y };
  return svg(
    "g",
    { class: "numbers", "font-size": 0.6 * margin },
    svg("rect", { x, y, ...size }),
    ...[...lines].map(([along, line]) =>
      svg("text", { x: x + 0.42 * margin, y: y + 0.42 * margin, [axis]: along }, String(line + 1)),
    ),
  );
}

/** Outlines and names each house that some words call by a number, such as "box 14". @param {Geometry} geometry @param {string} words @param {number} size */
export function namedHouses(geometry, words, size) {
  const { houses, index } = geometry.layout;
  const pairs = new Set([...words.toLowerCase().matchAll(/\b(?=([a-z]+ \w+))/g)].map(([, pair]) => pair));
  const named = houses.filter(({ name, kind }) => kind !== "row" && kind !== "column" && pairs.has(name.toLowerCase()));
  return named.map(({ name, cells }) => {
    const members = cells.map(index);
    const { x, y } = geometry.corner(members[0]);
    const width = Math.max(CELL, 0.62 * size * name.length);
    return svg(
      "g",
      { class: "house-name" },
      svg("path", { d: outline(geometry, members, (cell) => members.includes(cell)) }),
      svg("rect", { x, y: y - 1.05 * size, width, height: 1.2 * size, rx: 0.3 * size }),
      svg("text", { x: x + width / 2, y: y - 0.45 * size, "font-size": size }, name),
    );
  });
}
