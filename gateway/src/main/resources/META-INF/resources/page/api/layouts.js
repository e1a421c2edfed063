// Fetches layouts, which are all that the page knows of the rules.
import { get } from "./http.js";

/** @param {Api.Query} query @param {AbortSignal} signal @returns {Promise<Layout>} */
export async function fetchLayout(query, signal) {
  /** @type {Api.Layout} */
  const layout = await get("v1/layout", query, signal);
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
