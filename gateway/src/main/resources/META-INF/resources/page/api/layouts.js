// Fetches layouts, which are all that the page knows of the rules.
import { Problem } from "../ui/problem.js";
import { get } from "./http.js";

/** The board knows only houses, and would show a puzzle with other rules as if it had none. @param {string[]} names */
export function refuseRules(names) {
  const distinct = [...new Set(names)];
  if (distinct.length > 0) {
    const rules = `${distinct.length > 1 ? "rules" : "rule"} ${new Intl.ListFormat("en-GB").format(distinct)}`;
    throw new Problem(`the board cannot show the ${rules}; to solve this puzzle, drop its file on Jobs`);
  }
}

/** @param {Api.Query} query @param {AbortSignal} signal @returns {Promise<Layout>} */
export async function fetchLayout(query, signal) {
  /** @type {Api.Layout} */
  const layout = await get("v1/layout", query, signal);
  refuseRules(layout.ruleNames);
  const indexes = new Map(layout.cells.map((cell, index) => [cell.name, index]));
  const index = (/** @type {string} */ name) => indexes.get(name) ?? -1;
  const peers = layout.cells.map(() => new Set());
  for (const cells of layout.houses.map((house) => house.cells.map(index))) {
    for (const cell of cells) {
      for (const other of cells.filter((each) => each !== cell)) {
        peers[cell].add(other);
      }
    }
  }
  return { ...layout, index, peers };
}
