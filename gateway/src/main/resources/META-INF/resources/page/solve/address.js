// Keeps the solve view's address, and the browser's Back button, in step with the board.

/** Browsers refuse to change the address as fast as a slider moves. */
const PAUSE_MS = 100;

/** @type {{link: string, board: string} | undefined} */
let waiting;
let pause = 0;

/** The address that is this view's. Any other means that the browser is on its way elsewhere. */
let own = "";

/** Takes over the address, and returns the saved board that it stands for. @returns {string | undefined} */
export function claimAddress() {
  [own, waiting] = [location.href, undefined];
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
  if (location.href === own) {
    history.pushState(history.state, "");
  }
}

function write() {
  clearTimeout(pause);
  pause = 0;
  if (waiting && location.href === own) {
    history.replaceState({ board: waiting.board }, "", waiting.link);
    [own, waiting] = [location.href, undefined];
    pause = setTimeout(write, PAUSE_MS);
  }
}
