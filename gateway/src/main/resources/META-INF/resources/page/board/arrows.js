// Draws the links of a chain.
import { svg } from "../ui/dom.js";

/** @import { Geometry, Point } from "./geometry.js" */

/** The bands that join the marks of each group, and above them the arrows. @param {Geometry} geometry @param {NonNullable<Scene["links"]>} links */
export function chain(geometry, links) {
  const centres = (/** @type {Spot[]} */ spots) => spots.map((spot) => geometry.mark(spot));
  const groups = links.flatMap((link) => [link.from, link.to]).filter((spots) => spots.length > 1);
  const lines = new Set(groups.map((spots) => centres(spots).flatMap(({ x, y }) => [x, y])).map(String));
  return [
    ...[...lines].map((points) => svg("polyline", { class: "band", points, "stroke-width": geometry.markSize / 2 })),
    ...links.map((link) => arrow(geometry, closest(centres(link.from), centres(link.to)), link.strong)),
  ];
}

/** The two points, one of each group, that are nearest without being the same. @param {Point[]} starts @param {Point[]} ends */
function closest(starts, ends) {
  const gap = (/** @type {Point[]} */ [from, to]) => Math.hypot(to.x - from.x, to.y - from.y) || Infinity;
  return starts.flatMap((from) => ends.map((to) => [from, to])).reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

/**
 * Each arrow bows to its left, so that it clears the marks in a line and an arrow that comes back. Where that would
 * take it off the board, it bows to its right.
 *
 * @param {Geometry} geometry
 * @param {Point[]} ends
 * @param {boolean} strong
 */
function arrow(geometry, [from, to], strong) {
  const radius = geometry.markSize / 2;
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  // Between neighbouring marks, only a loop has room for a head.
  const bow = length < 3.5 * radius ? 2.6 * radius : Math.min(34, 8 + length * 0.1);
  const aside = (/** @type {number} */ far) => ({
    x: (from.x + to.x) / 2 + (far * (to.y - from.y)) / length,
    y: (from.y + to.y) / 2 - (far * (to.x - from.x)) / length,
  });
  const { left, top, right, bottom } = geometry.bounds;
  // The curve goes half as far out as the point that bends it.
  const { x, y } = aside(0.6 * bow);
  const bend = aside(x > left && x < right && y > top && y < bottom ? bow : -bow);
  const start = towards(from, bend, radius);
  const tip = towards(to, bend, radius);
  const neck = towards(to, bend, radius * 1.85);
  const wing = { x: (tip.y - neck.y) * 0.48, y: (neck.x - tip.x) * 0.48 };
  return svg(
    "g",
    { class: `link ${strong ? "strong" : "weak"}` },
    svg("path", { d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}` }),
    svg("polygon", {
      points: [tip.x, tip.y, neck.x + wing.x, neck.y + wing.y, neck.x - wing.x, neck.y - wing.y].join(),
    }),
  );
}

/** @param {Point} from @param {Point} to @param {number} distance @returns {Point} */
function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}
