// Keeps the solve view's address, and the browser's Back button, in step with the board.

/** Browsers refuse to change the address as fast as a slider moves. */
const PAUSE_MS = 100;

/** @type {{link: string, board: string} | undefined} */
let waiting;
let pause = 0;

/** The saved board that this entry of the browser's history stands for. @returns {string | undefined} */
export function boardInAddress() {
  return history.state?.board;
}

/** @param {string} link @param {string} board */
export function setAddress(link, board) {
  waiting = { link, board };
  if (!pause) {
    write();
  }
}

/** Leaves the address as it is for Back to return to. */
export function keepAddress() {
  write();
  history.pushState(history.state, "");
}

/** The address is no longer this view's. */
export function leaveAddress() {
  waiting = undefined;
}

function write() {
  clearTimeout(pause);
  pause = 0;
  if (waiting) {
    history.replaceState({ board: waiting.board }, "", waiting.link);
    waiting = undefined;
    pause = setTimeout(write, PAUSE_MS);
  }
}
