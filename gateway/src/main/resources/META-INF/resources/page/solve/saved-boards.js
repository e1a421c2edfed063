// Keeps each recent puzzle in the browser, with its game and all that Undo can bring back.
import { discard, store, stored, storedUnder } from "../ui/storage.js";

/** @import { Fields } from "../puzzle/link.js" */

/**
 * @typedef {object} SavedBoard
 * @property {string} id
 * @property {string} title
 * @property {{fields: Fields, mode: string}[]} states each with the mode in which it was last shown
 * @property {number} at the state on show
 * @property {number} step of the explanation
 * @property {string} [previous] the board that this one replaced, where Undo goes from the first state
 * @property {string} [next] the board that Undo came from, where Redo goes from the last state
 * @property {number} revision tells whether another tab has changed it
 * @property {number} used when
 */

/** Together these stay within the 5 million characters that browsers allow a site. */
const MOST_BOARDS = 20;
const MOST_CHARACTERS = 200_000;

const PREFIX = "board-";

/** The latest first. */
export function savedBoards() {
  return /** @type {SavedBoard[]} */ (storedUnder(PREFIX)).sort((a, b) => b.used - a.used);
}

/** @param {string | undefined} id */
export function savedBoard(id) {
  return /** @type {SavedBoard | null} */ (stored(PREFIX + id));
}

/** @param {SavedBoard} board @param {Fields} fields */
export function shows(board, fields) {
  return JSON.stringify(board.states[board.at].fields) === JSON.stringify(fields);
}

/** @param {Fields} fields @param {string | undefined} previous @returns {SavedBoard} */
export function newBoard(fields, previous) {
  return { id: newId(), title: "", states: [{ fields, mode: "edit" }], at: 0, step: 1, previous, revision: 0, used: 0 };
}

/** After a change, which takes the place of anything that was undone. @param {SavedBoard} board @param {Fields} fields @returns {SavedBoard} */
export function changed(board, fields) {
  const { mode } = board.states[board.at];
  const states = [...board.states.slice(0, board.at + 1), { fields, mode }];
  let room = MOST_CHARACTERS;
  const tooOld = states.findLastIndex((state) => {
    room -= JSON.stringify(state).length;
    return room < 0;
  });
  const kept = states.slice(Math.min(tooOld + 1, states.length - 1));
  return { ...revised(board, kept.length - 1), states: kept, step: mode === "edit" ? 1 : board.step, next: undefined };
}

/** The board one change earlier (-1) or later (1), if there is one. @param {SavedBoard} board @param {-1 | 1} way */
export function stepped(board, way) {
  if (board.states[board.at + way]) {
    return revised(board, board.at + way);
  }
  const other = savedBoard(way < 0 ? board.previous : board.next);
  // The coming of this board took the place of anything that was undone on that one.
  return other && way < 0 ? { ...other, states: other.states.slice(0, other.at + 1), next: board.id } : other;
}

/** If another tab has changed the board, this one goes on with a copy. @param {SavedBoard} board @param {number} at @returns {SavedBoard} */
function revised(board, at) {
  return {
    ...board,
    id: isOutdated(board, savedBoard(board.id)) ? newId() : board.id,
    at,
    revision: board.revision + 1,
  };
}

/** @param {SavedBoard} board @param {SavedBoard | null} kept what the browser has under its id */
function isOutdated(board, kept) {
  return (kept?.revision ?? 0) > board.revision;
}

/** @param {SavedBoard} board */
export function save(board) {
  const kept = savedBoard(board.id);
  if (!kept) {
    makeRoom(board.previous);
  }
  if (!isOutdated(board, kept)) {
    store(PREFIX + board.id, { ...board, used: Date.now() });
  }
}

/** Puzzles that were only looked at go before any that was worked on. @param {string | undefined} spared */
function makeRoom(spared) {
  const worth = (/** @type {SavedBoard} */ board) => Number(board.revision > 0 || board.id === spared);
  const boards = savedBoards().sort((a, b) => worth(b) - worth(a));
  for (const { id } of boards.slice(MOST_BOARDS - 1)) {
    discard(PREFIX + id);
  }
}

function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
