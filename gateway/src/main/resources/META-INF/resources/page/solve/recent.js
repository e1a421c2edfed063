// The list of the other puzzles that this browser keeps.
import { byId, fill, html } from "../ui/dom.js";
import { counted, layoutTitle, moment } from "../ui/words.js";
import { savedBoards } from "./saved-boards.js";

/** @import { SavedBoard } from "./saved-boards.js" */

/** @param {Puzzle} puzzle */
export function recentTitle({ layout, notes, givens, entries }) {
  const [given, filled] = [givens, entries].map((digits) => digits.filter(Boolean).length);
  return [
    notes.label ?? layoutTitle(layout),
    counted(given, "given"),
    layout.rules.length > 0 && counted(layout.rules.length, "rule"),
    filled > 0 && `${filled} filled in`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} current @param {(board: SavedBoard) => void} resume */
export function listRecent(current, resume) {
  const rows = savedBoards()
    .filter((board) => board.id !== current)
    .map((board) => {
      const when = html("span", { class: "muted" }, moment(board.used));
      const button = html("button", { type: "button" }, html("bdi", {}, board.title), when);
      button.addEventListener("click", () => resume(board));
      return html("li", {}, button);
    });
  fill(byId("recent-list"), ...rows);
  byId("recent").hidden = rows.length === 0;
}
