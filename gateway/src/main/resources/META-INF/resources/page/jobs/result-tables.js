// Tables of a job's results: the first few, and those that failed.
import { results } from "../api/jobs.js";
import { HEADLINES } from "../edit/verdict.js";
import { linkToRecord } from "../puzzle/link.js";
import { fill, html } from "../ui/dom.js";
import { message } from "../ui/messages.js";
import { ratingChip, working } from "../ui/pieces.js";
import { counted, number } from "../ui/words.js";

const SHOWN = 8;
const MOST_FAILURES = 1000;

/** @param {Api.Catalog} catalog @param {Api.Job} job @param {AbortSignal} signal */
export async function firstResults(catalog, job, signal) {
  const rows = [];
  for await (const result of results(job.id, signal)) {
    if (rows.push(row(catalog, result)) === SHOWN) {
      break;
    }
  }
  return html(
    "section",
    { id: "first-results", class: "card stack tight" },
    html("h2", {}, job.completed > SHOWN ? "The first results" : "Results"),
    html("table", { class: "results" }, html("tbody", {}, ...rows)),
  );
}

/** Each puzzle that is invalid or was given up, with its reason. @param {Api.Catalog} catalog @param {Api.Job} job @param {HTMLElement} place @param {AbortSignal} signal */
export async function listFailures(catalog, job, place, signal) {
  const count = (job.tallies.invalid ?? 0) + (job.tallies.limit ?? 0);
  if (count === 0) {
    return;
  }
  const rows = html("tbody");
  const note = working("Looking for them");
  fill(
    place,
    html("h2", {}, `${counted(count, "puzzle")} with no answer`),
    html("div", { class: "failures" }, html("table", { class: "results" }, rows)),
    count > MOST_FAILURES &&
      html("p", { class: "muted" }, `These are the first ${number(MOST_FAILURES)}. A download has them all.`),
    note,
  );
  try {
    for await (const result of results(job.id, signal)) {
      if (result.status === "invalid" || result.status === "limit") {
        rows.append(row(catalog, result));
      }
      if (rows.children.length === Math.min(count, MOST_FAILURES)) {
        break;
      }
    }
  } finally {
    note.remove();
  }
}

/** @param {Api.Catalog} catalog @param {Api.Result} result */
function row(catalog, result) {
  const name = html("bdi", {}, result.label ?? `Puzzle ${result.index}`);
  // A link writes candidates in the layout's symbols, which a record may not name. Without them it is another puzzle.
  const linked = result.status !== "invalid" && !result.candidates;
  return html(
    "tr",
    {},
    html("td", {}, linked ? html("a", { href: linkToRecord(result) }, name) : name),
    html("td", {}, outcome(catalog, result), result.caveat && html("p", { class: "muted" }, message(result.caveat))),
  );
}

/** @param {Api.Catalog} catalog @param {Api.Result} result */
function outcome(catalog, result) {
  if (result.error) {
    return html("span", { class: "fault" }, message(result.error));
  }
  if (result.rating !== undefined) {
    return ratingChip(catalog, result.rating, result.level);
  }
  if (result.count !== undefined) {
    const count = BigInt(result.count);
    return `${result.exact ? "" : "At least "}${count.toLocaleString("en")} solution${count === 1n ? "" : "s"}`;
  }
  if (result.text || (result.status && result.status !== "unique")) {
    return result.text ? message(result.text) : HEADLINES[result.status ?? "limit"];
  }
  if (result.steps) {
    return result.steps.length === 1 ? result.steps[0].text : counted(result.steps.length, "step");
  }
  return html("code", {}, result.result ?? result.solution ?? result.puzzle);
}
