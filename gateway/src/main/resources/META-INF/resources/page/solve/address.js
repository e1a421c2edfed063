// Keeps the solve view's address, and the browser's Back button, in step with the board.

/** Browsers refuse to change the address as fast as a slider moves. */
const PAUSE_MS = 100;

/** @type {{link: string, board: string} | undefined} */
let waiting;
let pause = 0;

/** The address that is this view's. Any other means that the browser is on its way elsewhere. */
let own = "";

/** A reload that overtakes a change of address loses the state of its history entry, so the tab notes its board too. */
const TAB_BOARD = "ninefold-board";
const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const reloaded = load?.type === "reload" && location.href;

/** Takes over the address, and returns the saved board that it stands for. @returns {string | undefined} */
export function claimAddress() {
  const beforeReload = !own && location.href === reloaded && sessionStorage.getItem(TAB_BOARD);
  sessionStorage.removeItem(TAB_BOARD);
  [own, waiting] = [location.href, undefined];
  return beforeReload || history.state?.board;
}

/** @param {string} link @param {string} board */
export function setAddress(link, board) {
  sessionStorage.setItem(TAB_BOARD, board);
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
  // Until the next address is written, Back would change nothing.
  endPause();
}

function endPause() {
  clearTimeout(pause);
  pause = 0;
}

function write() {
  endPause();
  if (waiting && location.href === own) {
    history.replaceState({ board: waiting.board }, "", waiting.link);
    [own, waiting] = [location.href, undefined];
    pause = setTimeout(write, PAUSE_MS);
  }
}
