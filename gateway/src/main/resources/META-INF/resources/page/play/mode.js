// The mode in which a person solves the puzzle, with pencil marks and hints.
import { ask } from "../api/operations.js";
import { taught } from "../explain/steps.js";
import { clashes } from "../puzzle/clashes.js";
import { filledDigits, pencilled, visibleMarks, withMarksFilled, withoutGame, written } from "../puzzle/game.js";
import { about } from "../puzzle/records.js";
import { byId, fill, html } from "../ui/dom.js";
import { working } from "../ui/pieces.js";
import { counted } from "../ui/words.js";
import { hintStages } from "./hint.js";

/** @param {Workspace} workspace @returns {Mode} */
export function playMode(workspace) {
  const hintButton = byId("hint-next");
  /** The stage on show, and those after it. @type {import("./hint.js").Stage[]} */
  let stages = [];
  /** The digit that is lit wherever it stands. */
  let lit = 0;
  let pencil = false;

  function drawBoard() {
    const { puzzle } = workspace;
    const tints = clashes(puzzle);
    for (const [cell, digit] of filledDigits(puzzle).entries()) {
      if (digit && digit === lit && !tints.has(cell)) {
        tints.set(cell, "same");
      }
    }
    workspace.show({ ...puzzle, marks: visibleMarks(puzzle), tints, ...stages.at(0)?.scene });
  }

  function draw() {
    const stage = stages.at(0);
    const left = filledDigits(workspace.puzzle).filter((digit) => !digit).length;
    const idle = [
      html("h2", {}, `${counted(left, "cell")} to go`),
      html("p", { class: "muted" }, "A hint shows first where to look, then how, and only then what."),
    ];
    drawBoard();
    fill(byId("hint"), ...(stage?.words ?? idle));
    hintButton.textContent = stage?.next || "Hint";
    hintButton.ariaDisabled = String(stage?.next === "");
  }

  function refresh() {
    stages = [];
    draw();
    if (filledDigits(workspace.puzzle).every(Boolean)) {
      askForHint();
    }
  }

  function askForHint() {
    workspace.run(async (signal) => {
      const { puzzle } = workspace;
      const note = working("Thinking");
      byId("hint").append(note);
      const lesson = await ask("hint", about(puzzle, signal)).finally(() => note.remove());
      stages = hintStages(workspace.catalog, puzzle, taught(lesson, ["unique", "multiple"]));
      draw();
    });
  }

  function nextStage() {
    const outcome = stages.at(0)?.outcome;
    if (outcome) {
      workspace.change(() => outcome);
    } else if (stages.length > 1) {
      stages.shift();
      draw();
    } else {
      askForHint();
    }
  }

  function togglePencil() {
    pencil = !pencil;
    byId("pencil").ariaPressed = String(pencil);
    byId("keypad").classList.toggle("pencil", pencil);
  }

  hintButton.addEventListener("click", nextStage);
  byId("pencil").addEventListener("click", togglePencil);
  byId("fill-marks").addEventListener("click", () =>
    workspace.change((game) => withMarksFilled(game, [...game.marks.keys()])),
  );
  byId("restart").addEventListener("click", () => workspace.change(withoutGame));
  const actions = new Map([
    ["Enter", nextStage],
    [" ", togglePencil],
  ]);

  return {
    enter() {
      lit = 0;
      refresh();
    },
    refresh,
    write(cell, digit, shifted) {
      const move = digit && shifted !== pencil ? pencilled : written;
      // This also shows the entry that hides a new mark.
      lit = digit;
      drawBoard();
      workspace.change((game) => (game.givens[cell] ? game : move(game, { cell, digit })));
      return false;
    },
    point(cell) {
      lit = filledDigits(workspace.puzzle)[cell];
      drawBoard();
    },
    press(event) {
      const action = actions.get(event.key);
      action?.();
      return action !== undefined;
    },
  };
}
