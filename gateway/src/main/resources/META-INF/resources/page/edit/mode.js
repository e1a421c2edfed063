// The mode in which the puzzle itself is set, with a choice of tools, and is checked, rated and solved.
import { clashes } from "../puzzle/clashes.js";
import { withoutGame } from "../puzzle/game.js";
import { isSingleGrid } from "../puzzle/shapes.js";
import { byId, control } from "../ui/dom.js";
import { Examination } from "./examination.js";
import { givensTool, withGivens } from "./givens.js";
import { regionsTool } from "./regions.js";
import { rulesTool } from "./rules.js";
import { shapeControls } from "./shape.js";
import { offerSources } from "./sources.js";

/** @param {Workspace} workspace @returns {Mode} */
export function editMode(workspace) {
  const examination = new Examination(workspace, draw);
  /** @type {Record<string, EditTool>} */
  const tools = {
    givens: givensTool(workspace),
    regions: regionsTool(workspace, draw),
    rules: rulesTool(workspace, draw),
  };
  const shape = shapeControls(workspace, () => useTool("regions"));
  let toolName = "givens";

  function draw() {
    const puzzle = withoutGame(workspace.puzzle);
    const found = examination.draw();
    const own = tools[toolName].draw?.();
    const tints = new Map([...clashes(puzzle), ...(found.tints ?? []), ...(own?.tints ?? [])]);
    workspace.show({ ...puzzle, ...found, ...own, tints });
  }

  /** @param {string} name */
  function useTool(name) {
    toolName = name;
    for (const each of Object.keys(tools)) {
      byId(`${each}-tool`).hidden = each !== name;
    }
    control(`tool-${name}`, HTMLInputElement).checked = true;
    byId("solve").dataset.tool = name;
    tools[name].reset?.();
    draw();
  }

  /** @param {boolean} fresh whether the puzzle has only now come to this mode */
  function update(fresh) {
    const { layout, painted } = workspace.puzzle;
    // Regions and rules are for a single grid.
    const single = isSingleGrid(layout);
    byId("editor").hidden = !single;
    shape.show();
    examination.forget();
    if (fresh || !single) {
      useTool(!single ? "givens" : painted ? "regions" : toolName);
    } else {
      draw();
    }
    examination.begin(fresh);
  }

  offerSources(workspace, shape, useTool);
  for (const name of Object.keys(tools)) {
    byId(`tool-${name}`).addEventListener("change", () => useTool(name));
  }
  byId("mend").addEventListener("click", async () => {
    const { additions } = examination;
    byId("reveal").focus();
    await workspace.change((puzzle) => withGivens(puzzle, additions));
    examination.examine(false);
  });

  return {
    enter: () => update(true),
    refresh: () => update(false),
    write: (cell, digit, shifted) => tools[toolName].write?.(cell, digit, shifted) ?? false,
    pick: (cell, dragged) => tools[toolName].pick?.(cell, dragged),
    press(event, cell) {
      if (tools[toolName].press?.(event, cell)) {
        return true;
      }
      if (event.key === "Enter") {
        examination.toggleSolution();
      }
      return event.key === "Enter";
    },
  };
}
