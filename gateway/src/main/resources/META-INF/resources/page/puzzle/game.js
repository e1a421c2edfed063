// A player's moves.
import { bit } from "./marks.js";

/** The puzzle as it was set. @param {Puzzle} puzzle @returns {Puzzle} */
export function withoutGame(puzzle) {
  const none = puzzle.givens.map(() => 0);
  return { ...puzzle, entries: none, marks: puzzle.allowed, removed: none };
}

/** Each cell's given or entry, or 0. @param {Puzzle} game */
export function filledDigits({ givens, entries }) {
  return givens.map((given, cell) => given || entries[cell]);
}

/** The digits that a cell's peers hold. @param {Layout} layout @param {number[]} digits @param {number} cell */
function seen(layout, digits, cell) {
  return [...layout.sees[cell]].reduce((mask, peer) => (digits[peer] ? mask | bit(digits[peer]) : mask), 0);
}

/** What the puzzle leaves a cell, before any move. @param {Puzzle} game @param {number} cell */
function possible({ layout, givens, allowed }, cell) {
  return givens[cell] ? 0 : (allowed[cell] || 2 ** layout.size - 1) & ~seen(layout, givens, cell);
}

/** The marks that no entry rules out. @param {Puzzle} game */
export function visibleMarks({ layout, entries, marks }) {
  return marks.map((mask, cell) => mask && mask & ~seen(layout, entries, cell));
}

/** What a hint may take each cell to hold, or 0 where nothing is ruled out. @param {Puzzle} game */
export function candidates(game) {
  const { entries, allowed, removed } = game;
  return removed.map((gone, cell) => (gone && !entries[cell] ? possible(game, cell) & ~gone : allowed[cell]));
}

/** A game from a file, whose marks list all that a cell can hold. @param {Puzzle} puzzle @param {Position} position @returns {Puzzle} */
export function resumed(puzzle, { entries, marks }) {
  const hidden = marks.map((_, cell) => possible(puzzle, cell) & seen(puzzle.layout, entries, cell));
  const whole = marks.map((mask, cell) => (mask && !entries[cell] ? mask | hidden[cell] : 0));
  return {
    ...puzzle,
    entries,
    marks: whole,
    removed: whole.map((mask, cell) => mask && possible(puzzle, cell) & ~mask),
  };
}

/** @param {Puzzle} game @param {number[]} cells @returns {Puzzle} */
export function withMarksFilled(game, cells) {
  const chosen = new Set(cells);
  const marks = game.marks.map((mask, cell) => (chosen.has(cell) ? possible(game, cell) & ~game.removed[cell] : mask));
  return { ...game, marks };
}

/** To write a digit again erases it, and to erase an empty cell clears its marks. @param {Puzzle} game @param {Spot} move @returns {Puzzle} */
export function written(game, { cell, digit }) {
  const { entries, marks, removed } = game;
  return digit === 0 && !entries[cell]
    ? { ...game, marks: marks.with(cell, 0), removed: removed.with(cell, 0) }
    : { ...game, entries: entries.with(cell, digit === entries[cell] ? 0 : digit) };
}

/**
 * Puts a mark in or takes it out. Taking one from a cell that lists all its candidates is an elimination. In any other
 * cell, marks are only the player's notes.
 *
 * @param {Puzzle} game
 * @param {Spot} move
 * @returns {Puzzle}
 */
export function pencilled(game, { cell, digit }) {
  const { layout, entries, marks, removed } = game;
  const hidden = seen(layout, entries, cell);
  if (entries[cell]) {
    return game;
  }
  if (!(marks[cell] & ~hidden & bit(digit))) {
    return withMark(game, { cell, digit });
  }
  const left = marks[cell] & ~bit(digit);
  if (!(left & ~hidden)) {
    return written(game, { cell, digit: 0 });
  }
  const listsAll = !(possible(game, cell) & ~(marks[cell] | removed[cell] | hidden));
  return listsAll ? eliminated(game, { cell, digit }) : { ...game, marks: marks.with(cell, left) };
}

/** @param {Puzzle} game @param {Spot} spot @returns {Puzzle} */
function withMark(game, { cell, digit }) {
  const { marks, removed } = game;
  return {
    ...game,
    marks: marks.with(cell, marks[cell] | bit(digit)),
    removed: removed.with(cell, removed[cell] & ~bit(digit)),
  };
}

/** Takes back an elimination, even one that came with the puzzle. @param {Puzzle} game @param {Spot} spot @returns {Puzzle} */
export function restored(game, { cell, digit }) {
  const { allowed } = game;
  return {
    ...withMark(game, { cell, digit }),
    allowed: allowed.with(cell, allowed[cell] && allowed[cell] | bit(digit)),
  };
}

/** @param {Puzzle} game @param {Spot} spot @returns {Puzzle} */
export function eliminated(game, { cell, digit }) {
  const { marks, removed } = game;
  return {
    ...game,
    marks: marks.with(cell, marks[cell] & ~bit(digit)),
    removed: removed.with(cell, removed[cell] | bit(digit)),
  };
}
