// The mode that walks through every step to the solution.
import { ask } from "../api/operations.js";
import { withoutGame } from "../puzzle/game.js";
import { about } from "../puzzle/records.js";
import { byId, control, fill, html, scrollWithin } from "../ui/dom.js";
import { ratingChip, working } from "../ui/pieces.js";
import { Problem } from "../ui/problem.js";
import { counted } from "../ui/words.js";
import { stepText } from "./step-text.js";
import { after, picture, startMarks, taught } from "./steps.js";

const JUMPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["Home", -Infinity],
  ["End", Infinity],
]);

/** @param {Workspace} workspace @returns {Mode} */
export function explainMode(workspace) {
  const slider = control("step-slider", HTMLInputElement);
  const list = byId("steps");
  const retry = html("button", { type: "button" }, "Try again");
  /** @type {Api.Step[]} */
  let steps = [];
  /** The position before each step, and then the solution. @type {Position[]} */
  let positions = [];
  let at = 0;
  /** The request that the steps answer. */
  let explained = "";

  /** @param {number} wanted */
  function go(wanted) {
    if (positions.length === 0) {
      return;
    }
    at = Math.max(0, Math.min(wanted, steps.length));
    const { layout, givens } = workspace.puzzle;
    const step = steps.at(at);
    workspace.show({ givens, ...positions[at], ...(step && picture(layout, step, "what")) });
    workspace.step = at + 1;
    const end = [
      html("h2", { class: "status unique" }, "Solved"),
      html("p", {}, `${counted(steps.length, "step")}, and no guess.`),
    ];
    fill(byId("step"), ...(step ? stepText(workspace.catalog, step) : end));
    const place = step ? `Step ${at + 1} of ${steps.length}` : "The solution";
    byId("step-number").textContent = place;
    slider.valueAsNumber = at;
    slider.ariaValueText = place;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (step) {
      list.children[at].ariaCurrent = "step";
      scrollWithin(list, [list.children[at]]);
    }
  }

  /** @param {Api.Step} step @param {number} index */
  function row(step, index) {
    const button = html(
      "button",
      { type: "button", tabindex: -1 },
      html("span", { class: "muted" }, String(index + 1)),
      html("span", {}, step.title),
      html("span", { class: "muted" }, (step.placements[0] ?? step.eliminations[0])?.cell),
      ratingChip(workspace.catalog, step.rating),
    );
    button.addEventListener("click", () => go(index));
    return html("li", {}, button);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const jump = JUMPS.get(event.key);
    if (jump) {
      go(at + jump);
    }
    return jump !== undefined;
  }

  byId("step-back").addEventListener("click", () => go(at - 1));
  byId("step-on").addEventListener("click", () => go(at + 1));
  byId("step-hardest").addEventListener("click", () =>
    go(steps.reduce((best, step, index) => (step.rating > steps[best].rating ? index : best), 0)),
  );
  retry.addEventListener("click", enter);
  slider.addEventListener("input", () => go(slider.valueAsNumber));

  function enter() {
    const puzzle = withoutGame(workspace.puzzle);
    if (about(puzzle).body === explained) {
      go(workspace.step - 1);
      return;
    }
    [positions, explained] = [[], ""];
    workspace.show(puzzle);
    fill(list);
    byId("step-controls").hidden = true;
    workspace.run(async (signal) => {
      const note = working("Working out the steps");
      fill(byId("step"), note);
      const request = about(puzzle, signal);
      const reply = await ask("explain", request).catch((failure) => {
        note.replaceWith(retry);
        throw failure;
      });
      note.remove();
      const lesson = taught(reply, ["unique"]);
      if (lesson.mistakes?.length) {
        throw new Problem(lesson.mistakes[0].text);
      }
      steps = lesson.steps ?? [];
      positions = [{ entries: puzzle.entries, marks: startMarks(lesson) }];
      for (const [index, step] of steps.entries()) {
        positions.push(after(puzzle.layout, positions[index], step));
      }
      explained = request.body;
      fill(list, ...steps.map(row));
      slider.max = String(steps.length);
      byId("step-controls").hidden = false;
      go(workspace.step - 1);
    });
  }

  return { enter, refresh: enter, press };
}
