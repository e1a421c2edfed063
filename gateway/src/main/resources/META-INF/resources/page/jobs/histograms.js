// Counts a grade job's ratings and techniques, and charts them.
import { results } from "../api/jobs.js";
import { fill, html } from "../ui/dom.js";
import { levelClass, working } from "../ui/pieces.js";
import { counted, number, techniqueTitle, title } from "../ui/words.js";

/** A long job's charts are drawn again after this many more records. */
const REDRAW = 20_000;

/** @param {Api.Catalog} catalog @param {Api.Job} job @param {HTMLElement} place @param {AbortSignal} signal */
export async function chartGrades(catalog, job, place, signal) {
  /** Puzzles by their rating in tenths. @type {Map<number, number>} */
  const ratings = new Map();
  /** @type {Map<string, number>} */
  const levels = new Map();
  /** @type {Map<string, number>} */
  const techniques = new Map();
  const charts = () =>
    ratings.size === 0 ? [] : [ratingChart(catalog, ratings, levels), techniqueChart(catalog, techniques)];
  const note = working("Counting");
  fill(place, note);
  try {
    for await (const result of results(job.id, signal)) {
      if (result.rating !== undefined) {
        count(ratings, Math.round(10 * result.rating));
        count(levels, result.level);
        for (const name of Object.keys(result.techniques ?? {})) {
          count(techniques, name);
        }
      }
      if (result.index % REDRAW === 0) {
        note.textContent = `Counted ${number(result.index)} of ${number(job.completed)}`;
        fill(place, note, ...charts());
      }
    }
    fill(place, ...charts());
  } finally {
    note.remove();
  }
}

/** @template K @param {Map<K, number>} counts @param {K} key */
function count(counts, key) {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** @param {string} classes @param {number} share of the longest bar */
function sized(classes, share) {
  const bar = html("i", { class: classes });
  bar.style.setProperty("--share", String(share));
  return bar;
}

/** @param {Api.Catalog} catalog @param {Map<number, number>} ratings @param {Map<string, number>} levels */
function ratingChart(catalog, ratings, levels) {
  const first = 10 * Math.floor(Math.min(...ratings.keys()) / 10);
  const last = 10 * Math.floor(Math.max(...ratings.keys()) / 10) + 10;
  const most = Math.max(...ratings.values());
  const columns = Array.from({ length: last - first + 1 }, (_, index) => {
    const tenths = first + index;
    const puzzles = ratings.get(tenths) ?? 0;
    return html(
      "div",
      { title: `${(tenths / 10).toFixed(1)}: ${counted(puzzles, "puzzle")}` },
      puzzles > 0 && sized(levelClass(catalog, tenths / 10), puzzles / most),
      tenths % 10 === 0 && html("span", {}, String(tenths / 10)),
    );
  });
  const key = catalog.levels
    .filter((level) => levels.has(level.name))
    .map(({ name, lowest }) =>
      html(
        "li",
        { class: `chip ${levelClass(catalog, lowest)}` },
        title(name),
        html("b", {}, number(levels.get(name) ?? 0)),
      ),
    );
  return html(
    "section",
    { id: "rating-chart", class: "card stack" },
    html("h2", {}, "Puzzles by rating"),
    html(
      "div",
      { class: "columns", role: "img", "aria-label": "Histogram of ratings", "data-most": number(most) },
      ...columns,
    ),
    html("ul", { class: "chips" }, ...key),
  );
}

/** @param {Api.Catalog} catalog @param {Map<string, number>} techniques */
function techniqueChart(catalog, techniques) {
  const most = Math.max(...techniques.values());
  const rows = catalog.techniques
    .filter(({ name }) => techniques.has(name))
    .flatMap(({ name, rating }) => {
      const puzzles = techniques.get(name) ?? 0;
      return [
        html("dt", {}, techniqueTitle(catalog, name)),
        html("dd", {}, sized(levelClass(catalog, rating), puzzles / most), number(puzzles)),
      ];
    });
  return html(
    "section",
    { id: "technique-chart", class: "card stack" },
    html("h2", {}, "Puzzles that use each technique"),
    html("dl", { class: "bars" }, ...rows),
  );
}
