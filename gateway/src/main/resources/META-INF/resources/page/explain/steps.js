// What a step does to a position, and how it looks on the board.
import { HEADLINES } from "../edit/verdict.js";
import { bit, maskOf } from "../puzzle/marks.js";
import { Problem } from "../ui/problem.js";

/** The result of explain or hint, if it has steps or mistakes to show. @param {Api.Result} lesson @param {string[]} statuses that will do */
export function taught(lesson, statuses) {
  if (!statuses.includes(lesson.status ?? "") && !lesson.mistakes?.length) {
    const headline = HEADLINES[lesson.status ?? "limit"];
    throw new Problem(
      lesson.status === "limit"
        ? (lesson.error ?? headline)
        : `${headline}, so there are no steps to show. Choose Puzzle to see what is wrong`,
    );
  }
  return lesson;
}

/** @param {Layout} layout @param {Api.Candidate} candidate @returns {Spot} */
export function spotOf(layout, { cell, digit }) {
  return { cell: layout.index(cell), digit };
}

/** The marks from which a lesson's first step reasons. @param {Api.Result} lesson */
export function startMarks(lesson) {
  return (lesson.start_candidates ?? []).map(maskOf);
}

/** @param {Layout} layout @param {Position} position @param {Api.Step} step @returns {Position} */
export function after(layout, position, step) {
  const [entries, marks] = [[...position.entries], [...position.marks]];
  for (const { cell, digit } of [...step.eliminations, ...step.cleared]) {
    marks[layout.index(cell)] &= ~bit(digit);
  }
  for (const { cell, digit } of step.placements) {
    entries[layout.index(cell)] = digit;
    marks[layout.index(cell)] = 0;
  }
  return { entries, marks };
}

/**
 * Each stage gives more away: where to look, the pattern, and then all of it.
 *
 * @param {Layout} layout
 * @param {Api.Step} step
 * @param {keyof Api.Step["stages"]} stage
 * @returns {Partial<Scene>}
 */
export function picture(layout, step, stage) {
  /** @type {Map<number, Tint>} */
  const tints = new Map();
  /** @param {Tint} tint @param {string[]} names */
  const mark = (tint, names) => names.map((name) => tints.set(layout.index(name), tint));
  const spot = (/** @type {Api.Candidate} */ candidate) => spotOf(layout, candidate);
  /** @param {SpotRole} role @param {Api.Candidate[]} candidates */
  const spots = (role, candidates) => candidates.map((candidate) => ({ ...spot(candidate), role }));

  mark("house", step.houses.length > 0 ? step.houses.flatMap((house) => house.cells) : step.cells);
  if (stage === "where") {
    return {
      tints,
      words: step.stages.where,
      subject: step.cells.length > 0 ? step.cells.map(layout.index) : [...tints.keys()],
    };
  }
  mark("pattern", step.cells);
  mark("second", step.groups.filter((_, index) => index % 2 === 1).flat());
  if (stage === "how") {
    return { tints, words: step.stages.how, subject: step.cells.map(layout.index) };
  }
  const changed = [...step.placements, ...step.eliminations].map((candidate) => candidate.cell);
  return {
    tints,
    words: step.text,
    subject: [...changed, ...step.cells].map(layout.index),
    spots: [
      ...spots("pattern", [...step.candidates, ...step.links.flatMap((link) => [link.from, link.to])]),
      ...spots("removed", step.eliminations),
      ...spots("placed", step.placements),
    ],
    links: step.links.map((link) => ({
      from: (link.from_group ?? [link.from]).map(spot),
      to: (link.to_group ?? [link.to]).map(spot),
      strong: link.strong,
    })),
  };
}
