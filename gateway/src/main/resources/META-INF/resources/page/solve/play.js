// The mode in which a person solves the puzzle, with pencil marks and hints.
import { ask } from "../api/operations.js";
import { about } from "../api/puzzles.js";
import { byId, control, fill, html } from "../ui/dom.js";
import { working } from "../ui/pieces.js";
import { counted } from "../ui/words.js";
import { clashes } from "./clashes.js";
import { pencilled, withoutGame, written } from "./game.js";
import { hintStages } from "./hint.js";
import { startMarks, taught } from "./steps.js";

/** @param {Desk} desk @returns {Mode} */
export function playMode(desk) {
  const hintButton = control("hint-next", HTMLButtonElement);
  /** @type {Puzzle[]} */
  let history = [];
  /** The stage on show, and those after it. @type {import("./hint.js").Stage[]} */
  let stages = [];
  let pointed = -1;
  let pencil = false;

  function digits() {
    return desk.puzzle.givens.map((given, cell) => given || desk.puzzle.entries[cell]);
  }

  function drawBoard() {
    const tints = clashes(desk.puzzle);
    for (const [cell, digit] of digits().entries()) {
      if (digit && digit === (desk.puzzle.givens[pointed] || desk.puzzle.entries[pointed]) && !tints.has(cell)) {
        tints.set(cell, "same");
      }
    }
    desk.show({ ...desk.puzzle, tints, ...stages.at(0)?.scene });
  }

  function draw() {
    const stage = stages.at(0);
    const left = digits().filter((digit) => !digit).length;
    const idle = [
      html("h2", {}, `${counted(left, "cell")} to go`),
      html("p", { class: "muted" }, "A hint shows first where to look, then how, and only then what."),
    ];
    drawBoard();
    fill(byId("hint"), ...(stage?.words ?? idle));
    hintButton.textContent = stage?.next ?? "Hint";
    hintButton.hidden = stage?.next === "";
    byId("undo").ariaDisabled = String(history.length === 0);
  }

  /** @param {Position} position */
  function arrive({ entries, marks }) {
    desk.amend({ ...desk.puzzle, entries, marks });
    stages = [];
    draw();
    if (digits().every(Boolean)) {
      consult(desk.puzzle, showHint);
    }
  }

  /** @param {Position} position */
  function move(position) {
    history.push(desk.puzzle);
    arrive(position);
  }

  /** @param {Puzzle} game @param {(lesson: Api.Result) => void} use */
  function consult(game, use) {
    desk.run(async (signal) => {
      const note = working("Thinking");
      byId("hint").append(note);
      use(taught(await ask("hint", about(game, signal)).finally(() => note.remove())));
    });
  }

  /** @param {Api.Result} lesson */
  function showHint(lesson) {
    stages = hintStages(desk.catalog, desk.puzzle, lesson);
    draw();
  }

  function nextStage() {
    const outcome = stages.at(0)?.outcome;
    if (outcome) {
      move(outcome);
    } else if (stages.length > 1) {
      stages.shift();
      draw();
    } else {
      consult(desk.puzzle, showHint);
    }
  }

  function fillMarks() {
    consult({ ...desk.puzzle, marks: desk.puzzle.allowed }, (lesson) =>
      lesson.mistakes?.length ? showHint(lesson) : move({ entries: desk.puzzle.entries, marks: startMarks(lesson) }),
    );
  }

  function undo() {
    const before = history.pop();
    if (before) {
      arrive(before);
    }
  }

  function togglePencil() {
    pencil = !pencil;
    byId("pencil").ariaPressed = String(pencil);
    byId("keypad").classList.toggle("pencil", pencil);
  }

  hintButton.addEventListener("click", nextStage);
  byId("pencil").addEventListener("click", togglePencil);
  byId("fill-marks").addEventListener("click", fillMarks);
  byId("undo").addEventListener("click", undo);
  byId("restart").addEventListener("click", () => move(withoutGame(desk.puzzle)));
  const actions = new Map([
    ["Enter", nextStage],
    [" ", togglePencil],
    ["Ctrl z", undo],
  ]);

  return {
    enter() {
      history = history.filter((before) => before.givens === desk.puzzle.givens);
      stages = [];
      pointed = -1;
      draw();
    },
    write(cell, digit, shifted) {
      if (!desk.puzzle.givens[cell]) {
        pointed = cell;
        move((digit && shifted !== pencil ? pencilled : written)(desk.puzzle, { cell, digit }));
      }
      return false;
    },
    point(cell) {
      pointed = cell;
      drawBoard();
    },
    press(event) {
      const action = actions.get((event.ctrlKey || event.metaKey ? "Ctrl " : "") + event.key);
      action?.();
      return action !== undefined;
    },
  };
}
