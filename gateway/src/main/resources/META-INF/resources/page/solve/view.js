// The solve view: one puzzle on the board, its history, and a choice of what to do with it.
import { editMode } from "../edit/mode.js";
import { explainMode } from "../explain/mode.js";
import { playMode } from "../play/mode.js";
import { fieldsOf, linkedPuzzle, linkWith, savedPuzzle } from "../puzzle/link.js";
import { byId, control } from "../ui/dom.js";
import { attempt, Problem, tell } from "../ui/problem.js";
import { claimAddress, keepAddress, setAddress } from "./address.js";
import { BoardPanel } from "./board-panel.js";
import { showNotes } from "./notes.js";
import { listRecent, recentTitle } from "./recent.js";
import { changed, newBoard, save, savedBoard, savedBoards, shows, stepped } from "./saved-boards.js";
import { offerSharing } from "./share.js";

/** @import { SavedBoard } from "./saved-boards.js" */
/** @typedef {{same?: boolean, mode?: string | null}} Arrival `same` for a change to the puzzle that is on the board */

const EXAMPLE = "puzzle=..2.1.4.9...4...3.....7...1..7.81..2.4.....5.9..24.6..1...5.....8...3...7.9.2.5..";

/** @param {Api.Catalog} catalog @returns {View} */
export function solveView(catalog) {
  const view = byId("solve");
  const problem = byId("solve-problem");
  /** @type {Puzzle} */
  let puzzle;
  /** @type {SavedBoard} */
  let current;
  let modeName = "edit";
  let work = new AbortController();
  /** The last of the changes that are under way. */
  let queue = Promise.resolve(true);

  /** @type {Workspace} */
  const workspace = {
    catalog,
    get puzzle() {
      return puzzle;
    },
    get step() {
      return current.step;
    },
    set step(step) {
      current.step = step;
      remember();
    },
    change: (make) =>
      inTurn(async () => {
        const next = await make(puzzle);
        const fields = fieldsOf(next);
        if (!shows(current, fields)) {
          arrive(changed(current, fields), next, { same: true });
        }
      }),
    take: (next, query) =>
      inTurn(() => {
        keepAddress();
        begin(next, query);
        byId("board").scrollIntoView({ block: "nearest" });
      }),
    show: (scene) => panel.show(scene),
    focusBoard: () => panel.focus(),
    run(task) {
      work.abort();
      work = new AbortController();
      return attempt(problem, () => task(work.signal));
    },
  };

  /** @type {Record<string, Mode>} */
  const modes = { edit: editMode(workspace), explain: explainMode(workspace), play: playMode(workspace) };
  const panel = new BoardPanel(() => modes[modeName], undo);

  /** A change may wait for a layout, and the next one builds on it. @param {() => unknown} task */
  function inTurn(task) {
    queue = queue.then(() => attempt(problem, task));
    return queue;
  }

  /** @param {SavedBoard} saved @param {Puzzle} shown @param {Arrival} how */
  function arrive(saved, shown, { same = false, mode = saved.states[saved.at].mode } = {}) {
    [current, puzzle] = [saved, shown];
    panel.set(puzzle);
    showNotes(puzzle);
    view.classList.add("ready");
    if (same && mode === modeName) {
      work.abort();
      modes[modeName].refresh();
      remember();
    } else {
      enter(mode);
      listRecent(current.id, resume);
    }
  }

  /** @param {string | null} name */
  function enter(name) {
    work.abort();
    panel.typing?.interrupt();
    modeName = name && Object.hasOwn(modes, name) ? name : "edit";
    for (const each of Object.keys(modes)) {
      byId(each).hidden = each !== modeName;
    }
    control(`mode-${modeName}`, HTMLInputElement).checked = true;
    view.dataset.mode = modeName;
    modes[modeName].enter();
    remember();
  }

  function link() {
    const step = modeName === "explain" && current.step;
    return linkWith({ ...current.states[current.at].fields, mode: modeName !== "edit" && modeName, step });
  }

  /** Writes what is on show to the address and to the browser's storage. */
  function remember() {
    current.states[current.at].mode = modeName;
    current.title = recentTitle(puzzle);
    byId("undo").ariaDisabled = String(current.at === 0 && !savedBoard(current.previous));
    byId("redo").ariaDisabled = String(current.at === current.states.length - 1 && !savedBoard(current.next));
    setAddress(link(), current.id);
    save(current);
  }

  /** @param {Puzzle} next @param {SavedBoard} saved */
  function begin(
    next,
    query = new URLSearchParams(),
    saved = newBoard(fieldsOf(next), (current ?? savedBoards()[0])?.id),
  ) {
    const step = Number.parseInt(query.get("step") ?? "", 10) || saved.step;
    arrive({ ...saved, step }, next, { mode: query.get("mode") });
  }

  /** @param {SavedBoard} saved @param {Arrival & {signal?: AbortSignal}} [how] */
  async function restore(saved, how) {
    const restored = await savedPuzzle(saved.states[saved.at].fields);
    how?.signal?.throwIfAborted();
    arrive(saved, restored, how);
  }

  /** @param {SavedBoard} saved */
  function resume(saved) {
    inTurn(() => {
      keepAddress();
      return restore(savedBoard(saved.id) ?? saved);
    });
  }

  /** Undo goes to the mode in which the change was made, where it can be seen. @param {-1 | 1} way */
  function undo(way) {
    inTurn(async () => {
      const [before, saved] = [puzzle, stepped(current, way)];
      const same = current.states[current.at + way] !== undefined;
      if (saved) {
        await restore(saved, { same, mode: same && way > 0 ? modeName : undefined });
      }
      if (same) {
        panel.typing?.follow(before, puzzle, way);
      }
    });
  }

  for (const name of Object.keys(modes)) {
    byId(`mode-${name}`).addEventListener("change", () => attempt(problem, () => enter(name)));
  }
  byId("undo").addEventListener("click", () => undo(-1));
  byId("redo").addEventListener("click", () => undo(1));
  offerSharing(workspace, link);

  /** @param {AbortSignal} signal */
  async function openLatest(signal) {
    const saved = current ?? savedBoards().at(0);
    if (saved) {
      await restore(saved, { signal });
    } else {
      begin(await linkedPuzzle(new URLSearchParams(EXAMPLE), signal));
    }
  }

  return {
    async open(query, signal) {
      signal.addEventListener("abort", () => work.abort());
      await queue;
      signal.throwIfAborted();
      const visited = savedBoard(claimAddress());
      try {
        if (visited) {
          await restore(visited, { signal });
        } else if (query.has("puzzle")) {
          const linked = await linkedPuzzle(query, signal);
          const fields = fieldsOf(linked);
          // A game that is saved as the link has it comes back with its history.
          begin(
            linked,
            query,
            savedBoards().find((saved) => shows(saved, fields)),
          );
        } else {
          await openLatest(signal);
        }
      } catch (failure) {
        if (!(failure instanceof Problem && query.has("puzzle"))) {
          throw failure;
        }
        await openLatest(signal);
        tell(problem, new Problem(`the link's puzzle cannot be opened: ${failure.message}`));
      }
    },
  };
}
