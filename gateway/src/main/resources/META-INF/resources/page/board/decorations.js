// Draws the marks of rules, as the layout describes them.
import { svg } from "../ui/dom.js";
import { CELL } from "./geometry.js";

/** The marks that go under the grid's lines, or those that go over them. @param {Layout} layout @param {boolean} overLines */
export function decorations(layout, overLines) {
  const marks = layout.drawing.decorations.filter((each) => each.overLines === overLines).map((each) => each.mark);
  return svg("g", { class: "rule-marks" }, ...marks.map(shape));
}

/** The small picture of a kind of rule. @param {Layout["drawing"]["key"][number]} entry */
export function sample({ sample, sampleBounds }) {
  const { left, top, right, bottom } = sampleBounds ?? { left: 0, top: 0, right: 0, bottom: 0 };
  const [width, height] = [Math.max(1, right - left + 0.2), Math.max(1, bottom - top + 0.2)];
  const viewBox = [(left + right - width) / 2, (top + bottom - height) / 2, width, height].map((cells) => cells * CELL);
  return svg("svg", { class: "rule-marks", viewBox: viewBox.join(" "), "aria-hidden": "true" }, ...sample.map(shape));
}

/** @param {Api.Mark} mark */
function shape({ kind, points, size, text, fill, stroke }) {
  const places = points.map(({ x, y }) => [x * CELL, y * CELL]);
  const [x, y] = places[0];
  const paint = {
    fill: fill ?? "none",
    stroke: stroke?.colour,
    "stroke-width": stroke ? stroke.width * CELL : undefined,
    "stroke-dasharray": stroke?.dashes.map((dash) => dash * CELL).join(" ") || undefined,
    "stroke-linecap": stroke?.roundEnds && "round",
  };
  if (kind === "label") {
    return svg("text", { x, y, "font-size": (size ?? 0) * CELL, ...paint }, text);
  }
  if (kind === "circle") {
    return svg("circle", { cx: x, cy: y, r: (size ?? 0) * CELL, ...paint });
  }
  return svg(kind, { points: places.join(" "), ...paint });
}
