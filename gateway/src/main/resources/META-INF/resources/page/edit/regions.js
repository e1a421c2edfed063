// The tool that paints a jigsaw's regions.
import { fetchLayout } from "../api/layouts.js";
import { regionColour } from "../board/board.js";
import { byId, fill, html } from "../ui/dom.js";

const NAMES = "123456789ABCDEFGHIJKLMNOP";

/** The layout's boxes or regions, or else its rows, as a map. @param {Layout} layout */
export function regionMap(layout) {
  const map = layout.cells.map(({ row }) => NAMES[row]);
  for (const [index, { cells }] of layout.houses.filter(({ kind }) => kind === "box").entries()) {
    for (const cell of cells) {
      map[layout.index(cell)] = NAMES[index];
    }
  }
  return map.join("");
}

/** @param {string} map @param {string} name */
function cellsIn(map, name) {
  return map.split(name).length - 1;
}

/** A map in which every region has the right size becomes the puzzle's. @param {Puzzle} puzzle @param {string} map @returns {Promise<Puzzle>} */
async function withMap(puzzle, map) {
  const { layout } = puzzle;
  if ([...NAMES.slice(0, layout.size)].some((name) => cellsIn(map, name) !== layout.size)) {
    return { ...puzzle, painted: map };
  }
  if (map === regionMap(layout)) {
    return { ...puzzle, painted: "" };
  }
  const variant = layout.regions ? layout.variant : `${layout.variant},jigsaw`;
  return { ...puzzle, painted: "", layout: await fetchLayout({ ...layout.shape, variant, regions: map }) };
}

/** @param {Workspace} workspace @param {() => void} redraw @returns {EditTool} */
export function regionsTool(workspace, redraw) {
  const mapOf = (/** @type {Puzzle} */ puzzle) => puzzle.painted || regionMap(puzzle.layout);
  let brush = NAMES[0];
  const buttons = [...NAMES].map((name) => {
    const button = html("button", { type: "button", id: `region-${name}` });
    button.style.setProperty("--hue", regionColour(name));
    button.addEventListener("click", () => {
      brush = name;
      redraw();
    });
    return button;
  });

  /** @param {number} cell @param {string} name */
  function paint(cell, name) {
    workspace.change((puzzle) => withMap(puzzle, [...mapOf(puzzle)].with(cell, name).join("")));
  }

  fill(byId("palette"), ...buttons);
  byId("clear-regions").addEventListener("click", () =>
    workspace.change((puzzle) => withMap(puzzle, ".".repeat(puzzle.givens.length))),
  );

  return {
    reset() {
      brush = NAMES[0];
    },
    draw() {
      const { size } = workspace.puzzle.layout;
      const regions = mapOf(workspace.puzzle);
      for (const [index, button] of buttons.entries()) {
        const count = cellsIn(regions, NAMES[index]);
        button.hidden = index >= size;
        button.ariaPressed = String(NAMES[index] === brush);
        button.ariaLabel = `Region ${NAMES[index]}, with ${count} of ${size} cells`;
        fill(button, NAMES[index], html("small", { class: count !== size && "unfinished" }, `${count}/${size}`));
      }
      return { regions };
    },
    pick: (cell) => paint(cell, brush),
    write(cell, digit) {
      brush = NAMES[digit - 1] ?? brush;
      paint(cell, NAMES[digit - 1] ?? ".");
      redraw();
      return true;
    },
  };
}
