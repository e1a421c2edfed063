// The ways to take a puzzle elsewhere: its link, and SudokuPad.
import { call, cutShort } from "../api/http.js";
import { withoutGame } from "../puzzle/game.js";
import { about } from "../puzzle/records.js";
import { byId } from "../ui/dom.js";
import { attempt, Problem } from "../ui/problem.js";

const COPIED_MS = 1500;

/** The solution lets SudokuPad check a player, but a browser opens a tab only soon after the click. */
const SOLVING_STEPS = 20_000;

/** @param {Workspace} workspace @param {() => string} link */
export function offerSharing(workspace, link) {
  const problem = byId("solve-problem");
  byId("copy-link").addEventListener("click", () => attempt(problem, () => copy(new URL(link(), location.href).href)));
  byId("sudokupad").addEventListener("click", () => attempt(problem, () => openInSudokuPad(workspace.puzzle)));
}

/** @param {string} address */
async function copy(address) {
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    throw new Problem("the browser does not let this page copy; the link is in the address bar");
  }
  const button = byId("copy-link");
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren("Copy link"), COPIED_MS);
}

/** @param {Puzzle} puzzle */
async function openInSudokuPad(puzzle) {
  const query = { format: "link", solutions: true, "max-steps": SOLVING_STEPS };
  const request = about(withoutGame(puzzle), undefined, { ...puzzle.notes, unread: undefined });
  const reply = await call("v1/render", query, { ...request, method: "POST" });
  const line = (await reply.text().catch(cutShort)).trim();
  if (!line.startsWith("https://")) {
    throw new Problem(`it cannot be opened in SudokuPad: ${line.replace(/^invalid: line 1: /, "")}`);
  }
  window.open(line, "_blank", "noopener");
}
