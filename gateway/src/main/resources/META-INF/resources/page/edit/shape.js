// The menus that say what shape the board has, and change it.
import { fetchLayout } from "../api/layouts.js";
import { fieldsOf, puzzleOn } from "../puzzle/link.js";
import { emptyPuzzle } from "../puzzle/records.js";
import { hasSameCells, isSingleGrid, layoutOf } from "../puzzle/shapes.js";
import { byId, menu } from "../ui/dom.js";
import { ShapeMenus, showChoice, USUAL_BOX } from "../ui/shape-menus.js";

const SYMBOL_SETS = [
  ["123456789ABCDEFGHIJKLMNOP", "1-9, A-G"],
  ["0123456789ABCDEFGHIJKLMNO", "0-9, A-F"],
  ["ABCDEFGHIJKLMNOPQRSTUVWXY", "Letters"],
];

/**
 * @typedef {object} ShapeControls
 * @property {() => void} show sets the menus to the board's shape
 * @property {() => Shape} chosen
 * @property {() => Shape} picked what the person chose from the menus, as long as the board has it
 * @property {() => void} forgetPicks
 */

/**
 * What was typed keeps its look if the new symbols have it all, since it may have been typed before they were chosen.
 * Otherwise, and where rules give digits their values, each digit takes its new symbol.
 *
 * @param {Puzzle} puzzle
 * @param {Layout} layout
 * @returns {Puzzle}
 */
function onLayout(puzzle, layout) {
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
  /** @type {{variant?: string, symbols?: string}} */
  let picks = {};

  function show() {
    const { layout } = workspace.puzzle;
    const [set] = SYMBOL_SETS.find(([all]) => all.startsWith(layout.symbols)) ?? [layout.symbols];
    menus.shape = layout.shape;
    showChoice(symbols, set, set);
  }

  /** On the same cells the puzzle stays. Other cells make an empty board. @param {Shape} shape @param {Puzzle} puzzle */
  async function reshaped(shape, puzzle) {
    const { layout } = puzzle;
    const bare = await layoutOf(shape, isSingleGrid(layout) && shape.box === layout.box ? layout : undefined);
    if (!hasSameCells(bare, layout)) {
      workspace.take(emptyPuzzle(bare));
      return puzzle;
    }
    const moved = onLayout(puzzle, await fetchLayout({ ...bare.shape, rules: layout.shape.rules }));
    return { ...moved, painted: bare.regions || !layout.regions ? puzzle.painted : "" };
  }

  byId("solve-shape").addEventListener("change", async ({ target }) => {
    if (target === menus.sizes && symbols.selectedIndex >= SYMBOL_SETS.length) {
      symbols.selectedIndex = 0;
    }
    const shape = chosen();
    const isJigsaw = target === menus.variants && shape.variant.includes("jigsaw") && !workspace.puzzle.layout.regions;
    Object.assign(
      picks,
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

  return {
    show,
    chosen,
    picked() {
      const shown = chosen();
      return {
        variant: picks.variant === shown.variant ? shown.variant : undefined,
        symbols: picks.symbols === shown.symbols ? shown.symbols : undefined,
      };
    },
    forgetPicks() {
      picks = {};
    },
  };
}
