// Small pieces that several views show.
import { html } from "./dom.js";
import { title } from "./words.js";

/** The class that gives a rating its level's colour. @param {Api.Catalog} catalog @param {number} rating */
export function levelClass(catalog, rating) {
  return `level-${
    Math.max(
      0,
      catalog.levels.findLastIndex((level) => level.lowest <= rating),
    ) + 1
  }`;
}

/** @param {Api.Catalog} catalog @param {number} rating @param {string} [level] */
export function ratingChip(catalog, rating, level) {
  const words = level ? `${title(level)} ${rating.toFixed(1)}` : rating.toFixed(1);
  return html("span", { class: `chip ${levelClass(catalog, rating)}` }, words);
}

/** An item of a list of class "figures". @param {string} name @param {string} value */
export function figure(name, value) {
  return html("div", {}, html("dt", {}, name), html("dd", {}, value));
}

/** @param {string} words */
export function working(words) {
  return html("p", { class: "working" }, words);
}
