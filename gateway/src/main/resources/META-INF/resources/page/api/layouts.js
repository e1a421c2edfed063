// Fetches layouts, which are all that the page knows of the rules.
import { call, cutShort, queryText } from "./http.js";
import { rulesText } from "./rule-text.js";

/** Recent layouts by their shapes, so that Undo seldom waits for the gateway. @type {Map<string, Layout>} */
const known = new Map();
const MOST_KNOWN = 50;

/** @param {Shape & {puzzle?: string}} request cells tell the size and the symbols @param {AbortSignal} [signal] */
export async function fetchLayout({ variant, box, regions, symbols, rules, puzzle }, signal) {
  const cached = !puzzle && known.get(queryText({ variant, box, regions, symbols, rules }));
  if (cached) {
    return cached;
  }
  const reply = await call(
    "v1/layout",
    { variant, box, regions, symbols, puzzle },
    { method: "POST", body: rules, signal },
  );
  const layout = indexed(await reply.json().catch(cutShort));
  known.set(queryText(layout.shape), layout);
  if (known.size > MOST_KNOWN) {
    known.delete([...known.keys()][0]);
  }
  return layout;
}

/** @param {Api.Layout} layout @returns {Layout} */
function indexed(layout) {
  const indexes = new Map(layout.cells.map((cell, index) => [cell.name, index]));
  const index = (/** @type {string} */ name) => indexes.get(name) ?? -1;
  const sees = layout.cells.map(() => new Set());
  const housemates = layout.houses.flatMap(({ cells }) => cells.map((cell) => ({ cell, sees: cells })));
  for (const peers of [...housemates, ...layout.peers]) {
    for (const other of peers.sees.filter((name) => name !== peers.cell)) {
      sees[index(peers.cell)].add(index(other));
    }
  }
  const { variant, box, regions, symbols, rules } = layout;
  const shape = { variant, box, regions: regions ?? undefined, symbols, rules: rulesText(rules) || undefined };
  return { ...layout, shape, index, sees };
}
