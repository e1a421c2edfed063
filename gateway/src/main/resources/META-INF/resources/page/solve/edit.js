// The mode in which givens are typed, and the puzzle is checked, rated and solved.
import { ask } from "../api/operations.js";
import { about, readDigits } from "../api/puzzles.js";
import { byId, fill } from "../ui/dom.js";
import { working } from "../ui/pieces.js";
import { clashes } from "./clashes.js";
import { withoutGame } from "./game.js";
import { faultTints, invitation, verdict } from "./verdict.js";

/** @param {Desk} desk @returns {Mode} */
export function editMode(desk) {
  /** @type {Api.Result | undefined} */
  let checked;
  /** @type {Api.Result | undefined} */
  let graded;
  /** @type {number[] | undefined} */
  let solution;

  function draw() {
    const puzzle = withoutGame(desk.puzzle);
    const tints = checked ? faultTints(puzzle.layout, checked) : clashes(puzzle);
    const spots = checked?.additions?.map(({ cell, digit }) => ({
      cell: puzzle.layout.index(cell),
      digit,
      role: /** @type {const} */ ("placed"),
    }));
    desk.show({ ...puzzle, entries: solution, tints, spots });
    fill(byId("verdict"), ...(checked ? verdict(desk.catalog, checked, graded) : invitation(puzzle)));
    byId("reveal").textContent = solution ? "Hide the solution" : "Solve";
    byId("reveal").ariaDisabled = String(checked?.status === "invalid" || checked?.status === "none");
    byId("check").hidden = checked !== undefined;
    byId("mend").hidden = !checked?.additions?.length;
  }

  /** @param {boolean} solving */
  function examine(solving) {
    desk.run(async (signal) => {
      const puzzle = withoutGame(desk.puzzle);
      /** @param {string} operation @param {string} words */
      const step = (operation, words) => {
        const note = working(words);
        byId("verdict").append(note);
        return ask(operation, about(puzzle, signal)).finally(() => note.remove());
      };
      checked ??= await step("check", "Checking");
      draw();
      if (solving && (checked.status === "unique" || checked.status === "multiple")) {
        const solved = await step("solve", "Solving");
        solution = solved.solution ? readDigits(puzzle.layout, solved.solution) : undefined;
        draw();
      }
      if (checked.status === "unique") {
        graded ??= await step("grade", "Rating");
        draw();
      }
    });
  }

  function forget() {
    checked = graded = solution = undefined;
    draw();
  }

  /** @param {Spot[]} spots */
  function give(spots) {
    const puzzle = withoutGame(desk.puzzle);
    const [givens, marks] = [[...puzzle.givens], [...puzzle.marks]];
    for (const { cell, digit } of spots) {
      givens[cell] = digit;
      marks[cell] = 0;
    }
    desk.amend({ ...puzzle, givens, marks, allowed: marks });
    forget();
  }

  function toggleSolution() {
    if (solution) {
      solution = undefined;
      draw();
    } else {
      examine(true);
    }
  }

  byId("reveal").addEventListener("click", toggleSolution);
  byId("check").addEventListener("click", () => {
    byId("reveal").focus();
    examine(false);
  });
  byId("mend").addEventListener("click", () => {
    give((checked?.additions ?? []).map(({ cell, digit }) => ({ cell: desk.puzzle.layout.index(cell), digit })));
    byId("reveal").focus();
    examine(false);
  });

  return {
    enter() {
      forget();
      if (desk.puzzle.givens.some(Boolean) || desk.puzzle.allowed.some(Boolean)) {
        examine(false);
      }
    },
    write(cell, digit) {
      give([{ cell, digit }]);
      return true;
    },
    press(event) {
      if (event.key === "Enter") {
        toggleSolution();
      }
      return event.key === "Enter";
    },
  };
}
