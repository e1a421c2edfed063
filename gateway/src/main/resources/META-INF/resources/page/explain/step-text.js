// A step in words.
import { html } from "../ui/dom.js";
import { ratingChip } from "../ui/pieces.js";

/** @param {Api.Catalog} catalog @param {Api.Step} step */
export function stepText(catalog, step) {
  return [
    html("div", { class: "row" }, html("h2", { class: "grow" }, step.title), ratingChip(catalog, step.rating)),
    html("p", {}, step.text),
    step.eureka && html("code", { class: "notation" }, step.eureka),
    step.proof &&
      html(
        "details",
        {},
        html("summary", {}, "The proof"),
        html("ol", { class: "notation proof" }, ...step.proof.map(proofLine)),
      ),
  ];
}

/** A line that wraps keeps its indentation. @param {string} line */
function proofLine(line) {
  const item = html("li", {}, line.trimStart());
  item.style.setProperty("--indent", String(line.length - line.trimStart().length));
  return item;
}
