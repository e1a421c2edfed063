// Checks, solves and rates the puzzle on the board, and shows what is known of it so far.
import { ask } from "../api/operations.js";
import { spotOf } from "../explain/steps.js";
import { readDigits } from "../puzzle/digits.js";
import { withoutGame } from "../puzzle/game.js";
import { about } from "../puzzle/records.js";
import { byId, fill } from "../ui/dom.js";
import { working } from "../ui/pieces.js";
import { withGivens } from "./givens.js";
import { faultTints, progress, verdict } from "./verdict.js";

/** While someone types or draws, the solutions are counted after this pause, and with little work. */
const PAUSE_MS = 200;
const QUICK_STEPS = 300_000;

export class Examination {
  /** @type {{status?: Api.Result["status"], checked?: Api.Result, graded?: Api.Result, solution?: number[]}} */
  #known = {};
  #workspace;
  #onChange;

  /** @param {Workspace} workspace @param {() => void} onChange */
  constructor(workspace, onChange) {
    this.#workspace = workspace;
    this.#onChange = onChange;
    byId("reveal").addEventListener("click", () => this.toggleSolution());
    byId("check").addEventListener("click", () => {
      byId("reveal").focus();
      this.examine(false);
    });
  }

  /** The givens that would leave one solution. */
  get additions() {
    return (this.#known.checked?.additions ?? []).map((given) => spotOf(this.#workspace.puzzle.layout, given));
  }

  forget() {
    this.#known = {};
  }

  /** @param {boolean} thorough whether to check and rate, and not only to count */
  begin(thorough) {
    const { layout, givens, allowed, painted } = this.#workspace.puzzle;
    const hasClues = givens.some(Boolean) || allowed.some(Boolean) || layout.rules.length > 0;
    if (hasClues && thorough) {
      this.examine(false);
    } else if (!painted && (hasClues || layout.regions)) {
      this.#count();
    }
  }

  toggleSolution() {
    if (this.#known.solution) {
      this.#learn({ solution: undefined });
    } else {
      this.examine(true);
    }
  }

  /** @param {boolean} solving */
  examine(solving) {
    if (this.#workspace.puzzle.painted) {
      return;
    }
    this.#workspace.run(async (signal) => {
      const checked = this.#known.checked ?? (await this.#ask("check", "Checking", signal));
      this.#learn({ checked });
      if (solving && (checked.status === "unique" || checked.status === "multiple")) {
        // Of several solutions, the one that the advice leads to.
        const { solution } = await this.#ask("solve", "Solving", signal);
        this.#learn({ solution: solution ? readDigits(this.#workspace.puzzle.layout, solution) : undefined });
      }
      if (checked.status === "unique") {
        this.#learn({ graded: this.#known.graded ?? (await this.#ask("grade", "Rating", signal)) });
      }
    });
  }

  /** Brings the verdict up to date, and returns what it adds to the board. @returns {Partial<Scene>} */
  draw() {
    const { catalog, puzzle } = this.#workspace;
    const { status, checked, graded, solution } = this.#known;
    fill(byId("verdict"), ...(checked ? verdict(catalog, checked, graded) : progress(puzzle, status)));
    byId("reveal").textContent = solution ? "Hide the solution" : "Solve";
    byId("reveal").ariaDisabled = String(
      puzzle.painted !== "" || checked?.status === "invalid" || checked?.status === "none",
    );
    byId("check").hidden = puzzle.painted !== "" || checked !== undefined;
    byId("mend").hidden = !checked?.additions?.length;
    return {
      entries: solution,
      tints: checked && faultTints(puzzle.layout, checked),
      spots: this.additions.map((spot) => ({ ...spot, role: "added" })),
      words: checked?.status === "invalid" ? checked.text : undefined,
    };
  }

  #count() {
    this.#workspace.run(async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      const { status } = await this.#ask("solve", "Counting", signal, { "max-steps": QUICK_STEPS });
      this.#learn({ status });
      if (status === "none" || status === "invalid") {
        this.#learn({ checked: await this.#ask("check", "Checking", signal) });
      }
    });
  }

  /** @param {string} operation @param {string} words @param {AbortSignal} signal @param {Api.Query} [query] */
  #ask(operation, words, signal, query) {
    const puzzle = withGivens(withoutGame(this.#workspace.puzzle), this.additions);
    const note = working(words);
    byId("verdict").append(note);
    return ask(operation, { ...about(puzzle, signal), query }).finally(() => note.remove());
  }

  /** @param {object} facts */
  #learn(facts) {
    this.#known = { ...this.#known, ...facts };
    this.#onChange();
  }
}
