// The tool that paints a jigsaw's regions.
import { fetchLayout } from "../api/layouts.js";
import { regionColour } from "../board/board.js";
import { paintedMap, REGION_NAMES, regionMap } from "../puzzle/shapes.js";
import { byId, fill, html } from "../ui/dom.js";

/** @param {string} map @param {string} name */
function cellsIn(map, name) {
  return map.split(name).length - 1;
}

/** A map in which every region has the right size becomes the puzzle's. @param {Puzzle} puzzle @param {string} map @returns {Promise<Puzzle>} */
async function withMap(puzzle, map) {
  const { layout } = puzzle;
  if ([...REGION_NAMES.slice(0, layout.size)].some((name) => cellsIn(map, name) !== layout.size)) {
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
  let brush = REGION_NAMES[0];
  const buttons = [...REGION_NAMES].map((name) => {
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
    workspace.change((puzzle) => withMap(puzzle, [...paintedMap(puzzle)].with(cell, name).join("")));
  }

  fill(byId("palette"), ...buttons);
  byId("clear-regions").addEventListener("click", () =>
    workspace.change((puzzle) => withMap(puzzle, ".".repeat(puzzle.givens.length))),
  );

  return {
    reset() {
      brush = REGION_NAMES[0];
    },
    draw() {
      const { size } = workspace.puzzle.layout;
      const regions = paintedMap(workspace.puzzle);
      for (const [index, button] of buttons.entries()) {
        const count = cellsIn(regions, REGION_NAMES[index]);
        button.hidden = index >= size;
        button.ariaPressed = String(REGION_NAMES[index] === brush);
        button.ariaLabel = `Region ${REGION_NAMES[index]}, with ${count} of ${size} cells`;
        fill(button, REGION_NAMES[index], html("small", { class: count !== size && "unfinished" }, `${count}/${size}`));
      }
      return { regions, symbols: REGION_NAMES.slice(0, size) };
    },
    pick: (cell) => paint(cell, brush),
    write(cell, digit) {
      brush = REGION_NAMES[digit - 1] ?? brush;
      paint(cell, REGION_NAMES[digit - 1] ?? ".");
      redraw();
      return true;
    },
  };
}
