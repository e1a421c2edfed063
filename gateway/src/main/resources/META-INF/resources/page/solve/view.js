// The solve view: one puzzle on the board, its history, and a choice of what to do with it.
import { editMode } from "../edit/mode.js";
import { explainMode } from "../explain/mode.js";
import { playMode } from "../play/mode.js";
import { byId, control } from "../ui/dom.js";
import { attempt, Problem, tell } from "../ui/problem.js";
import { claimAddress, keepAddress, setAddress } from "./address.js";
import { fieldsOf, linkedPuzzle, linkWith, savedPuzzle } from "./link.js";
import { listRecent, recentTitle } from "./recent.js";
import { showRules } from "./rule-key.js";
import { changed, newBoard, save, savedBoard, savedBoards, shows, stepped } from "./saved-boards.js";
import { offerSharing } from "./share.js";
import { Stage } from "./stage.js";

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
  let board;
  let modeName = "edit";
  let work = new AbortController();
  /** The last of the changes that are under way. */
  let changes = Promise.resolve(true);

  /** @type {Workspace} */
  const workspace = {
    catalog,
    get puzzle() {
      return puzzle;
    },
    get step() {
      return board.step;
    },
    set step(step) {
      board.step = step;
      keep();
    },
    change: (make) =>
      inTurn(async () => {
        const next = await make(puzzle);
        if (!shows(board, fieldsOf(next))) {
          arrive(changed(board, fieldsOf(next)), next, { same: true });
        }
      }),
    take: (next, query) =>
      inTurn(() => {
        keepAddress();
        begin(next, query);
        byId("board").scrollIntoView({ block: "nearest" });
      }),
    show: (scene) => stage.show(scene),
    run(task) {
      work.abort();
      work = new AbortController();
      return attempt(problem, () => task(work.signal));
    },
  };

  /** @type {Record<string, Mode>} */
  const modes = { edit: editMode(workspace), explain: explainMode(workspace), play: playMode(workspace) };
  const stage = new Stage(() => modes[modeName], undo);

  /** A change may wait for a layout, and the next one builds on it. @param {() => unknown} task */
  function inTurn(task) {
    changes = changes.then(() => attempt(problem, task));
    return changes;
  }

  /** @param {SavedBoard} saved @param {Puzzle} shown @param {Arrival} how */
  function arrive(saved, shown, { same = false, mode = saved.states[saved.at].mode } = {}) {
    [board, puzzle] = [saved, shown];
    stage.set(puzzle);
    showRules(puzzle);
    view.classList.add("ready");
    if (same && mode === modeName) {
      work.abort();
      modes[modeName].refresh();
      keep();
    } else {
      enter(mode);
      listRecent(board.id, resume);
    }
  }

  /** @param {string | null} name */
  function enter(name) {
    work.abort();
    modeName = name && Object.hasOwn(modes, name) ? name : "edit";
    for (const each of Object.keys(modes)) {
      byId(each).hidden = each !== modeName;
    }
    control(`mode-${modeName}`, HTMLInputElement).checked = true;
    view.dataset.mode = modeName;
    modes[modeName].enter();
    keep();
  }

  function link() {
    const step = modeName === "explain" && board.step;
    return linkWith({ ...board.states[board.at].fields, mode: modeName !== "edit" && modeName, step });
  }

  function keep() {
    board.states[board.at].mode = modeName;
    board.title = recentTitle(puzzle);
    byId("undo").ariaDisabled = String(board.at === 0 && !savedBoard(board.previous));
    byId("redo").ariaDisabled = String(board.at === board.states.length - 1 && !savedBoard(board.next));
    setAddress(link(), board.id);
    save(board);
  }

  /** @param {Puzzle} next @param {SavedBoard} saved */
  function begin(
    next,
    query = new URLSearchParams(),
    saved = newBoard(fieldsOf(next), (board ?? savedBoards()[0])?.id),
  ) {
    const step = Number.parseInt(query.get("step") ?? "", 10) || saved.step;
    arrive({ ...saved, step }, next, { mode: query.get("mode") });
  }

  /** @param {SavedBoard} saved @param {Arrival} [how] */
  async function restore(saved, how) {
    arrive(saved, await savedPuzzle(saved.states[saved.at].fields), how);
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
    inTurn(() => {
      const saved = stepped(board, way);
      const same = board.states[board.at + way] !== undefined;
      return saved && restore(saved, { same, mode: same && way > 0 ? modeName : undefined });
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
    const saved = board ?? savedBoards().at(0);
    if (saved) {
      await restore(saved);
    } else {
      begin(await linkedPuzzle(new URLSearchParams(EXAMPLE), signal));
    }
  }

  return {
    async open(query, signal) {
      signal.addEventListener("abort", () => work.abort());
      const visited = savedBoard(claimAddress());
      try {
        if (visited) {
          await restore(visited);
        } else if (query.has("puzzle")) {
          const linked = await linkedPuzzle(query, signal);
          // A game that is saved as the link has it comes back with its history.
          begin(
            linked,
            query,
            savedBoards().find((saved) => shows(saved, fieldsOf(linked))),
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
