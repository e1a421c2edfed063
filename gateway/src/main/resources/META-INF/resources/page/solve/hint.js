// A hint as a list of stages, each of which gives more away.
import { html } from "../ui/dom.js";
import { stepText } from "./step-text.js";
import { after, picture, startMarks } from "./steps.js";

/**
 * @typedef {object} Stage
 * @property {Partial<Scene>} scene what it adds to the game on the board
 * @property {import("../ui/dom.js").Child[]} words
 * @property {string} next what the button says
 * @property {Position} [outcome] where the button leads, from the last stage
 */

const STAGES = ["Where", "How", "What"];

/** @param {Api.Catalog} catalog @param {Puzzle} game @param {Api.Result} lesson @returns {Stage[]} */
export function hintStages(catalog, game, lesson) {
  const step = lesson.steps?.at(0);
  if (lesson.mistakes?.length) {
    return mistakeStages(game, lesson.mistakes);
  }
  if (!step) {
    const words = [html("h2", { class: "status unique" }, "Solved"), html("p", {}, "Every digit is right. Well done.")];
    return [{ scene: {}, words, next: "" }];
  }
  // An elimination cannot be seen, or made, without the marks that it is about.
  const marks = step.eliminations.length > 0 ? startMarks(lesson) : game.marks;
  return [
    {
      scene: picture(game.layout, step, "where"),
      words: [trail(0), html("p", {}, step.stages.where)],
      next: "Show how",
    },
    {
      scene: { marks, ...picture(game.layout, step, "how") },
      words: [trail(1), html("p", {}, step.stages.how)],
      next: "Show what",
    },
    {
      scene: { marks, ...picture(game.layout, step, "what") },
      words: [trail(2), ...stepText(catalog, step)],
      next: "Make the move",
      outcome: after(game.layout, { entries: game.entries, marks }, step),
    },
  ];
}

/** @param {Puzzle} game @param {NonNullable<Api.Result["mistakes"]>} mistakes @returns {Stage[]} */
function mistakeStages({ layout, entries, marks }, mistakes) {
  const cells = mistakes.map((mistake) => layout.index(mistake.cell));
  /** @type {Partial<Scene>} */
  const scene = { tints: new Map(cells.map((cell) => [cell, "wrong"])) };
  const heading = () => html("h2", { class: "status invalid" }, cells.length > 1 ? "Mistakes" : "A mistake");
  const cleared = (/** @type {number[]} */ values) => values.map((value, cell) => (cells.includes(cell) ? 0 : value));
  return [
    { scene, words: [heading(), html("p", {}, "Look again at what is marked in red.")], next: "Show why" },
    {
      scene,
      words: [heading(), ...mistakes.map((mistake) => html("p", {}, mistake.text))],
      next: cells.length > 1 ? "Clear those cells" : "Clear that cell",
      outcome: { entries: cleared(entries), marks: cleared(marks) },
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
