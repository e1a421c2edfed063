// The menus that say what shape the board has, and change it.
import { fetchLayout } from "../api/layouts.js";
import { emptyPuzzle } from "../api/puzzles.js";
import { fieldsOf, puzzleOn } from "../solve/link.js";
import { byId, menu } from "../ui/dom.js";
import { choose, ShapeMenus, USUAL_BOX } from "../ui/shape-menus.js";
import { regionMap } from "./regions.js";

const SYMBOL_SETS = [
  ["123456789ABCDEFGHIJKLMNOP", "1-9, A-G"],
  ["0123456789ABCDEFGHIJKLMNO", "0-9, A-F"],
  ["ABCDEFGHIJKLMNOPQRSTUVWXY", "Letters"],
];

/**
 * @typedef {object} ShapeControls
 * @property {() => void} show sets the menus to the board's shape
 * @property {() => Shape} chosen
 * @property {Shape} wanted what was picked from the menus since a puzzle was last read or made
 */

/** A jigsaw starts with the walls that the board has. @param {Shape} shape @param {Layout} [board] @returns {Promise<Layout>} */
export async function layoutOf(shape, board) {
  if (!shape.variant?.includes("jigsaw")) {
    return fetchLayout({ ...shape, regions: undefined });
  }
  const walled = board ?? (await fetchLayout({ box: shape.box }));
  return fetchLayout({ ...shape, regions: walled.regions ?? regionMap(walled) });
}

/**
 * What was typed keeps its look if the new symbols have it all, since it may have been typed before they were chosen.
 * Otherwise, and where rules give digits their values, each digit takes its new symbol.
 *
 * @param {Puzzle} puzzle
 * @param {Layout} layout
 * @returns {Puzzle}
 */
function movedTo(puzzle, layout) {
  const fields = fieldsOf(puzzle);
  const written = [fields.puzzle, fields.entries, fields.allowed, fields.marks, fields.removed].join("");
  const keepsLook =
    layout.ruleNames.length === 0 && [...written].every((symbol) => `.${layout.symbols}`.includes(symbol));
  return keepsLook ? puzzleOn(layout, fields) : { ...puzzle, layout };
}

/** @param {Workspace} workspace @param {() => void} paintRegions @returns {ShapeControls} */
export function shapeControls(workspace, paintRegions) {
  const menus = new ShapeMenus("solve", workspace.catalog, workspace.catalog.ruleVariants);
  const symbols = menu("solve-symbols", SYMBOL_SETS);
  const chosen = () => ({ ...menus.shape, symbols: symbols.value });
  /** @type {ShapeControls} */
  const controls = { show, chosen, wanted: {} };

  function show() {
    const { layout } = workspace.puzzle;
    const [set] = SYMBOL_SETS.find(([all]) => all.startsWith(layout.symbols)) ?? [layout.symbols];
    menus.shape = layout.shape;
    choose(symbols, set, set);
  }

  /** On the same cells the puzzle stays. Other cells make an empty board. @param {Shape} shape @param {Puzzle} puzzle */
  async function reshaped(shape, puzzle) {
    const { layout } = puzzle;
    const single = layout.cells.length === layout.size ** 2;
    const bare = await layoutOf(shape, single && shape.box === layout.box ? layout : undefined);
    if (bare.cells.length !== layout.cells.length || bare.side !== layout.side) {
      workspace.take(emptyPuzzle(bare));
      return puzzle;
    }
    const moved = movedTo(puzzle, await fetchLayout({ ...bare.shape, rules: layout.shape.rules }));
    return { ...moved, painted: bare.regions || !layout.regions ? puzzle.painted : "" };
  }

  byId("solve-shape").addEventListener("change", async ({ target }) => {
    if (target === menus.sizes && symbols.selectedIndex >= SYMBOL_SETS.length) {
      symbols.selectedIndex = 0;
    }
    const shape = chosen();
    const isJigsaw = target === menus.variants && shape.variant.includes("jigsaw") && !workspace.puzzle.layout.regions;
    Object.assign(
      controls.wanted,
      target === symbols ? { symbols: shape.symbols } : target !== menus.sizes && { variant: shape.variant },
    );
    // Only the gateway knows which shapes come in other sizes, and which sizes take a shape.
    const otherwise = target === menus.variants ? { box: USUAL_BOX } : target === menus.sizes && { variant: "classic" };
    const done = await workspace.change((puzzle) =>
      reshaped(shape, puzzle).catch((failure) =>
        otherwise ? reshaped({ ...shape, ...otherwise }, puzzle) : Promise.reject(failure),
      ),
    );
    if (!done) {
      show();
    } else if (isJigsaw) {
      paintRegions();
    }
  });

  return controls;
}
