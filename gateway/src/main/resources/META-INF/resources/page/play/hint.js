// A hint as a list of stages, each of which gives more away.
import { stepText } from "../explain/step-text.js";
import { picture, spotOf, startMarks } from "../explain/steps.js";
import { eliminated, filledDigits, restored, withMarksFilled, written } from "../puzzle/game.js";
import { html } from "../ui/dom.js";

/**
 * @typedef {object} Stage
 * @property {Partial<Scene>} scene what it adds to the game on the board
 * @property {import("../ui/dom.js").Child[]} words
 * @property {string} next what the button says
 * @property {Puzzle} [outcome] where the button leads, from the last stage
 */

const STAGES = ["Where", "How", "What"];

/** @param {Api.Catalog} catalog @param {Puzzle} game @param {Api.Result} lesson @returns {Stage[]} */
export function hintStages(catalog, game, lesson) {
  const step = lesson.steps?.at(0);
  if (lesson.mistakes?.length) {
    return mistakeStages(game, lesson.mistakes);
  }
  if (step) {
    return stepStages(catalog, game, step, startMarks(lesson));
  }
  const several = lesson.status === "multiple";
  const [headline, text] = filledDigits(game).every(Boolean)
    ? ["Solved", several ? "That is one of this puzzle's solutions." : "Every digit is right. Well done."]
    : ["No mistake so far", "This puzzle has several solutions, and no step was found that holds in all. Try a digit."];
  const words = [html("h2", { class: "status unique" }, headline), html("p", {}, text)];
  return [{ scene: {}, words, next: "" }];
}

/** @param {Api.Catalog} catalog @param {Puzzle} game @param {Api.Step} step @param {number[]} marks @returns {Stage[]} */
function stepStages(catalog, game, step, marks) {
  const { layout } = game;
  const [removals, placements] = [step.eliminations, step.placements].map((list) =>
    list.map((candidate) => spotOf(layout, candidate)),
  );
  // An elimination cannot be seen without the marks that it is about. The player's other notes stay as they are.
  const shown = removals.length > 0 && { marks };
  const marked = withMarksFilled(
    game,
    removals.map((spot) => spot.cell),
  );
  return [
    { scene: picture(layout, step, "where"), words: [trail(0), html("p", {}, step.stages.where)], next: "Show how" },
    {
      scene: { ...shown, ...picture(layout, step, "how") },
      words: [trail(1), html("p", {}, step.stages.how)],
      next: "Show what",
    },
    {
      scene: { ...shown, ...picture(layout, step, "what") },
      words: [trail(2), ...stepText(catalog, step)],
      next: "Make the move",
      outcome: placements.reduce(written, removals.reduce(eliminated, marked)),
    },
  ];
}

/** @param {Puzzle} game @param {NonNullable<Api.Result["mistakes"]>} mistakes @returns {Stage[]} */
function mistakeStages(game, mistakes) {
  const spots = mistakes.map(({ cell, digit = 0 }) => spotOf(game.layout, { cell, digit }));
  const cells = spots.map((spot) => spot.cell);
  /** @type {Partial<Scene>} */
  const scene = { tints: new Map(cells.map((cell) => [cell, "wrong"])), subject: cells.slice(0, 1) };
  const heading = () => html("h2", { class: "status invalid" }, cells.length > 1 ? "Mistakes" : "A mistake");
  // To write a wrong entry again erases it.
  const outcome = spots.reduce(
    (mended, spot, index) => (mistakes[index].kind === "wrong-entry" ? written : restored)(mended, spot),
    game,
  );
  return [
    { scene, words: [heading(), html("p", {}, "Look again at what is marked in red.")], next: "Show why" },
    {
      scene,
      words: [heading(), ...mistakes.map((mistake) => html("p", {}, mistake.text))],
      next: "Put it right",
      outcome,
    },
  ];
}

/** @param {number} reached */
function trail(reached) {
  const items = STAGES.map((name, index) =>
    html("li", { class: index <= reached && "reached", "aria-current": index === reached && "step" }, name),
  );
  return html("ol", { class: "trail" }, ...items);
}
