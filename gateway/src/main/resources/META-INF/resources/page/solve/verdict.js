// Says what check and grade found.
import { html } from "../ui/dom.js";
import { figure, levelClass } from "../ui/pieces.js";
import { counted, duration, number, sentence, techniqueTitle, title } from "../ui/words.js";

export const HEADLINES = {
  unique: "One solution",
  multiple: "More than one solution",
  none: "No solution",
  invalid: "The givens clash",
  limit: "The search gave up",
};

/** @param {Puzzle} puzzle */
export function invitation(puzzle) {
  const count = puzzle.givens.filter(Boolean).length;
  return [
    html("h2", {}, count === 0 ? "An empty grid" : counted(count, "given")),
    html("p", { class: "muted" }, "Choose a cell and type. Space leaves one blank, and Enter solves."),
  ];
}

/** @param {Api.Catalog} catalog @param {Api.Result} checked @param {Api.Result} [graded] */
export function verdict(catalog, checked, graded) {
  const status = checked.status ?? "limit";
  const headline = html("h2", { class: `status ${status}` }, HEADLINES[status]);
  const text = html("p", { class: status === "unique" && "muted" }, sentence(checked.text ?? checked.error ?? ""));
  if (graded?.rating === undefined) {
    return [headline, text, graded?.error && html("p", {}, `It has no rating: ${graded.error}.`)];
  }
  const own = catalog.levels.findIndex((level) => level.name === graded.level);
  const rungs = catalog.levels.map((_, index) => html("i", { class: index <= own && `level-${own + 1}` }));
  const uses = Object.entries(graded.techniques ?? {}).map(([name, count]) =>
    html("li", { class: "chip" }, techniqueTitle(catalog, name), html("b", {}, number(count))),
  );
  return [
    html(
      "div",
      { class: `grade ${levelClass(catalog, graded.rating)}` },
      html("strong", { id: "rating" }, graded.rating.toFixed(1)),
      html(
        "div",
        {},
        html("h2", {}, title(graded.level ?? "")),
        html("span", { class: "muted" }, "Sudoku Explainer scale"),
      ),
    ),
    html("div", { class: "ladder", "aria-hidden": "true" }, ...rungs),
    html(
      "dl",
      { class: "figures" },
      figure("Solutions", "One"),
      figure("Givens", number(checked.clues ?? 0)),
      graded.effort !== undefined && figure("Time by hand", duration(60 * graded.effort)),
    ),
    html("ul", { class: "chips", "aria-label": "Techniques and their uses" }, ...uses),
  ];
}

/** @param {Layout} layout @param {Api.Result} checked */
export function faultTints(layout, checked) {
  /** @type {Map<number, Tint>} */
  const tints = new Map();
  /** @param {Tint} tint @param {string[]} names */
  const mark = (tint, names = []) => names.map((name) => tints.set(layout.index(name), tint));
  mark("open", checked.ambiguous);
  mark(checked.suspects?.length ? "suspect" : "wrong", checked.conflicts);
  mark("wrong", checked.suspects?.slice(0, 1));
  return tints;
}
