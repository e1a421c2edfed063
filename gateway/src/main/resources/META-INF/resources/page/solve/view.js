// The solve view: one puzzle on the board, and a choice of what to do with it.
import { byId, control } from "../ui/dom.js";
import { attempt, Problem, tell } from "../ui/problem.js";
import { editMode } from "./edit.js";
import { explainMode } from "./explain.js";
import { linkedPuzzle, linkTo } from "./link.js";
import { playMode } from "./play.js";
import { offerSources } from "./sources.js";
import { setStage } from "./stage.js";

const EXAMPLE = "puzzle=..2.1.4.9...4...3.....7...1..7.81..2.4.....5.9..24.6..1...5.....8...3...7.9.2.5..";
const COPIED_MS = 1500;

/** The address waits for a pause, since browsers refuse to change it as fast as a slider moves. */
const LINK_MS = 100;

/** @param {Api.Catalog} catalog @returns {View} */
export function solveView(catalog) {
  const view = byId("solve");
  /** @type {Puzzle} */
  let puzzle;
  /** @type {(scene: Scene) => void} */
  let show;
  let modeName = "edit";
  let linking = 0;
  let work = new AbortController();

  /** @type {Desk} */
  const desk = {
    catalog,
    get puzzle() {
      return puzzle;
    },
    amend(changed) {
      work.abort();
      puzzle = changed;
      desk.remember({});
    },
    show: (scene) => show(scene),
    remember(query) {
      const link = linkTo(puzzle, { mode: modeName !== "edit" && modeName, ...query });
      clearTimeout(linking);
      linking = setTimeout(() => history.replaceState(null, "", link), LINK_MS);
    },
    run(task) {
      work.abort();
      work = new AbortController();
      return attempt(byId("solve-problem"), () => task(work.signal));
    },
  };

  /** @type {Record<string, Mode>} */
  const modes = { edit: editMode(desk), explain: explainMode(desk), play: playMode(desk) };

  /** @param {string | null} name */
  function enter(name, query = new URLSearchParams()) {
    work.abort();
    modeName = name && Object.hasOwn(modes, name) ? name : "edit";
    for (const each of Object.keys(modes)) {
      byId(each).hidden = each !== modeName;
    }
    control(`mode-${modeName}`, HTMLInputElement).checked = true;
    view.dataset.mode = modeName;
    byId("solve-problem").textContent = "";
    desk.remember({});
    modes[modeName].enter(query);
  }

  /** @param {Puzzle} next */
  function take(next, query = new URLSearchParams()) {
    puzzle = next;
    show = setStage(next, () => modes[modeName]);
    view.classList.add("ready");
    enter(query.get("mode"), query);
  }

  offerSources(desk, take);
  for (const name of Object.keys(modes)) {
    byId(`mode-${name}`).addEventListener("change", () => enter(name));
  }
  byId("copy-link").addEventListener("click", () => attempt(byId("solve-problem"), copyLink));

  return {
    async open(query, signal) {
      signal.addEventListener("abort", () => {
        work.abort();
        clearTimeout(linking);
      });
      const usual = async () =>
        take(
          puzzle ?? (await linkedPuzzle(new URLSearchParams(EXAMPLE), signal)),
          new URLSearchParams({ mode: modeName }),
        );
      if (!query.has("puzzle")) {
        return usual();
      }
      try {
        take(await linkedPuzzle(query, signal), query);
      } catch (failure) {
        if (!(failure instanceof Problem)) {
          throw failure;
        }
        await usual();
        tell(byId("solve-problem"), new Problem(`the link's puzzle cannot be opened: ${failure.message}`));
      }
    },
  };
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    throw new Problem("the browser does not let this page copy; the link is in the address bar");
  }
  const button = byId("copy-link");
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren("Copy link"), COPIED_MS);
}
