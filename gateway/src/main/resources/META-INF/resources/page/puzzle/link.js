// A puzzle and its game as the fields of a link, and back.
import { queryText } from "../api/http.js";
import { fetchLayout } from "../api/layouts.js";
import { digitOf, readDigits, writeDigits } from "./digits.js";
import { digitsIn, maskOf } from "./marks.js";
import { notesOf, shapeOf } from "./records.js";

/** @typedef {Record<string, string | undefined>} Fields */

const OWN_LINK = /^\S*#solve\?(\S*\bpuzzle=\S*)$/;

/** @param {Api.Query} fields */
export function linkWith(fields) {
  const usual = fields.variant === "classic" && fields.box === "3x3" && fields.symbols === "123456789";
  return `#solve${queryText(usual ? { ...fields, variant: "", box: "", symbols: "" } : fields)}`;
}

/** @param {Api.Result} record @param {Api.Query} more */
export function linkToRecord(record, more = {}) {
  return linkWith({ puzzle: record.puzzle, ...shapeOf(record), entries: record.entries, ...more, ...notesOf(record) });
}

/** The query of a text that is a link to this page, on any host. @param {string} text */
export function queryOfLink(text) {
  const query = text.trim().match(OWN_LINK)?.[1];
  return query === undefined ? undefined : new URLSearchParams(query);
}

/** @param {Puzzle} puzzle @returns {Fields} */
export function fieldsOf({ layout, notes, givens, entries, allowed, marks, removed, painted }) {
  const [own, pencilled] = [writeMarks(layout, allowed), writeMarks(layout, marks)];
  const fields = {
    puzzle: writeDigits(layout, givens),
    ...layout.shape,
    entries: entries.some(Boolean) ? writeDigits(layout, entries) : "",
    allowed: own,
    marks: pencilled === own ? "" : pencilled || ".",
    removed: writeMarks(layout, removed),
    painted,
    ...notes,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** From a link that anyone may have written, so the gateway checks its cells. @param {URLSearchParams} query @param {AbortSignal} signal */
export async function linkedPuzzle(query, signal) {
  const fields = Object.fromEntries(query);
  return puzzleOn(await fetchLayout(fields, signal), fields);
}

/** From what {@link fieldsOf} gave. @param {Fields} fields */
export async function savedPuzzle(fields) {
  return puzzleOn(await fetchLayout({ ...fields, puzzle: undefined }), fields);
}

/** @param {Layout} layout @param {Fields} fields @returns {Puzzle} */
export function puzzleOn(layout, { puzzle, entries, allowed, marks, removed, painted, label, author, prose, unread }) {
  const givens = readDigits(layout, puzzle);
  return {
    layout,
    notes: { label, author, prose, unread },
    givens,
    entries: readDigits(layout, entries).map((digit, cell) => (givens[cell] ? 0 : digit)),
    allowed: readMarks(layout, allowed),
    marks: readMarks(layout, marks ?? allowed),
    removed: readMarks(layout, removed),
    painted: painted?.length === givens.length ? painted : "",
  };
}

/** Each cell's symbols, with full stops between cells. @param {Layout} layout @param {number[]} marks */
function writeMarks(layout, marks) {
  const cells = marks.map((mask) => writeDigits(layout, digitsIn(mask)));
  return cells.slice(0, marks.findLastIndex(Boolean) + 1).join(".");
}

/** @param {Layout} layout */
function readMarks(layout, text = "") {
  const cells = text
    .split(".")
    .map((symbols) => [...symbols].map((symbol) => digitOf(layout.symbols, symbol)).filter(Boolean));
  return layout.cells.map((_, cell) => maskOf(cells[cell] ?? []));
}
