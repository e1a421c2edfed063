// Says what check and grade found.
import { parseRule } from "../api/rule-text.js";
import { html } from "../ui/dom.js";
import { message } from "../ui/messages.js";
import { figure, levelClass } from "../ui/pieces.js";
import { counted, duration, number, ruleTitle, techniqueTitle, title } from "../ui/words.js";

export const HEADLINES = {
  unique: "One solution",
  multiple: "More than one solution",
  none: "No solution",
  invalid: "The givens break a rule",
  limit: "The search gave up",
};

const MOST_NAMED = 12;

/** What is known while a puzzle is being set. @param {Puzzle} puzzle @param {Api.Result["status"]} status */
export function progress({ layout, givens, entries, painted }, status) {
  if (painted) {
    return [
      html("h2", {}, "The regions are not finished"),
      html("p", { class: "muted" }, `Each needs ${layout.size} cells.`),
    ];
  }
  const count = givens.filter(Boolean).length;
  const parts = [count > 0 && counted(count, "given"), layout.rules.length > 0 && counted(layout.rules.length, "rule")];
  const size = parts.filter(Boolean).join(" and ") || "An empty grid";
  const headline = status === "limit" ? "Too hard to count at once" : status && HEADLINES[status];
  return [
    html("h2", { class: status && `status ${status}` }, headline ?? size),
    html(
      "p",
      { class: "muted" },
      status ? `${size}.` : "Its solutions are counted as you work.",
      entries.some(Boolean) && " Your game is kept in Play.",
    ),
  ];
}

/** The gateway's words name one suspect, which reads as certain and often is not. @param {Api.Catalog} catalog @param {Api.Result} checked */
function diagnosis(catalog, { text, error, suspects = [], suspect_rules = [] }) {
  const named = (/** @type {string} */ rule) => `“${ruleTitle(catalog, parseRule(rule))}”`;
  const names = [...suspects, ...suspect_rules.map(named)];
  if (names.length === 1) {
    return `It can be solved without ${names[0]}, so that may be a slip.`;
  }
  if (names.length > 1) {
    const list = names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? " and the rest in amber" : "");
    return `It can be solved without any one of these, so check them all, from the likeliest slip on: ${list}.`;
  }
  return message((text ?? error ?? "").replace(/[a-z-]+:[\d,]*:r\d+c\d+(,r\d+c\d+)*/g, named));
}

/** @param {Api.Catalog} catalog @param {Api.Result} checked @param {Api.Result} [graded] */
export function verdict(catalog, checked, graded) {
  const status = checked.status ?? "limit";
  const headline = html("h2", { class: `status ${status}` }, HEADLINES[status]);
  const text = html("p", { class: status === "unique" && "muted" }, diagnosis(catalog, checked));
  if (graded?.rating === undefined) {
    return [headline, text, graded?.error && html("p", {}, message(`it has no rating: ${graded.error}`))];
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
        html(
          "span",
          { class: "muted" },
          graded.scale?.startsWith("rules") ? "Scale for variant rules" : "Sudoku Explainer scale",
        ),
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

/** Red is for what is certain. @param {Layout} layout @param {Api.Result} checked @returns {Map<number, Tint>} */
export function faultTints(layout, checked) {
  /** @param {Tint} tint @param {string[]} cells @param {string[]} rules @returns {Map<number, Tint>} */
  const tinted = (tint, cells = [], rules = []) =>
    new Map([...cells, ...rules.flatMap((rule) => parseRule(rule).cells)].map((name) => [layout.index(name), tint]));
  if (checked.status !== "none") {
    return checked.status === "invalid" ? tinted("clash", checked.conflicts) : tinted("open", checked.ambiguous);
  }
  const suspects = tinted("suspect", checked.suspects, checked.suspect_rules);
  if (checked.suspects && checked.suspects.length > 1) {
    suspects.set(layout.index(checked.suspects[0]), "likeliest");
  }
  return suspects.size > 0 ? suspects : tinted("suspect", checked.conflicts, checked.conflicting_rules);
}
