// What a layout's cells and regions are like.
import { fetchLayout } from "../api/layouts.js";

export const REGION_NAMES = "123456789ABCDEFGHIJKLMNOP";

/** @param {Layout} layout */
export function isSingleGrid({ cells, size }) {
  return cells.length === size ** 2;
}

/** @param {Layout} layout @param {Layout | undefined} other */
export function hasSameCells({ cells, side }, other) {
  return cells.length === other?.cells.length && side === other.side;
}

/** The layout's boxes or regions, or else its rows, as a map. @param {Layout} layout */
export function regionMap(layout) {
  const map = layout.cells.map(({ row }) => REGION_NAMES[row]);
  for (const [index, { cells }] of layout.houses.filter(({ kind }) => kind === "box").entries()) {
    for (const cell of cells) {
      map[layout.index(cell)] = REGION_NAMES[index];
    }
  }
  return map.join("");
}

/** The map as far as it is painted. @param {Puzzle} puzzle */
export function paintedMap({ painted, layout }) {
  return painted || regionMap(layout);
}

/** A jigsaw starts with the walls that the board has. @param {Shape} shape @param {Layout} [board] @returns {Promise<Layout>} */
export async function layoutOf(shape, board) {
  if (!shape.variant?.includes("jigsaw")) {
    return fetchLayout({ ...shape, regions: undefined });
  }
  const walled = board ?? (await fetchLayout({ box: shape.box }));
  return fetchLayout({ ...shape, regions: walled.regions ?? regionMap(walled) });
}
