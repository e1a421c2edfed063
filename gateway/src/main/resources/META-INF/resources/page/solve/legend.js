// Says what the colours on the board mean.
import { html } from "../ui/dom.js";

/** By the class of its swatch. */
const MEANINGS = new Map([
  ["tint-clash", "Breaks a rule"],
  ["tint-wrong", "Mistake"],
  ["tint-likeliest", "Likeliest slip"],
  ["tint-suspect", "May be the slip"],
  ["tint-open", "Solutions differ"],
  ["tint-second", "Other part"],
  ["pattern", "Pattern"],
  ["removed", "Eliminated"],
  ["placed", "Placed"],
  ["added", "Given to add"],
  ["strong", "Strong link"],
  ["weak", "Weak link"],
]);

/** @param {Scene} scene */
export function legend({ tints = new Map(), spots = [], links = [] }) {
  const present = new Set([
    ...[...tints.values()].map((tint) => `tint-${tint}`),
    ...spots.map((spot) => spot.role),
    ...links.map((link) => (link.strong ? "strong" : "weak")),
  ]);
  return [...MEANINGS].filter(([name]) => present.has(name)).map(([name, words]) => html("li", { class: name }, words));
}
