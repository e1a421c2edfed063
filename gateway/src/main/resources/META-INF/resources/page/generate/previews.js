// Pictures of a generate job's first puzzles, each as soon as it is made.
import { results } from "../api/jobs.js";
import { Board } from "../board/board.js";
import { linkToRecord } from "../puzzle/link.js";
import { puzzleOf } from "../puzzle/records.js";
import { html } from "../ui/dom.js";
import { ratingChip } from "../ui/pieces.js";
import { counted, techniqueTitle } from "../ui/words.js";

export const PREVIEWS = 12;

/** A board with more cells across, or with rules, needs a larger picture. */
const SMALL = 12;

/** @param {Api.Catalog} catalog @param {string} id @param {HTMLElement} list @param {AbortSignal} signal */
export async function showPreviews(catalog, id, list, signal) {
  for await (const record of results(id, signal)) {
    const puzzle = await puzzleOf(record, signal);
    const { layout } = puzzle;
    const board = new Board(layout, { name: `Puzzle ${record.index}` });
    board.show(puzzle);
    list.classList.toggle("large", board.geometry.cellsAcross > SMALL || layout.rules.length > 0);
    list.append(html("li", {}, card(catalog, record, board)));
    if (list.children.length === PREVIEWS) {
      return;
    }
  }
}

/** @param {Api.Catalog} catalog @param {Api.Result} record @param {Board} board */
function card(catalog, record, board) {
  const facts = [counted(record.clues ?? 0, "given"), record.hardest && techniqueTitle(catalog, record.hardest)];
  return html(
    "a",
    { class: "card stack tight", href: linkToRecord(record, { mode: "play" }) },
    html(
      "div",
      { class: "row" },
      html("strong", { class: "grow" }, `No. ${record.index}`),
      record.rating !== undefined && ratingChip(catalog, record.rating, record.level),
    ),
    board.element,
    html("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
  );
}
