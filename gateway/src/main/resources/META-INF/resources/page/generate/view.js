// The generate view: an order, its progress and previews, and its downloads.
import { cancel, download, submit } from "../api/jobs.js";
import { follow, hasResults } from "../jobs/progress.js";
import { byId, control, fill, formValues, menu } from "../ui/dom.js";
import { attempt } from "../ui/problem.js";
import { shapeMenus } from "../ui/shape-menus.js";
import { capital, number, shapeTitle, title } from "../ui/words.js";
import { PREVIEWS, showPreviews } from "./previews.js";

/** @param {Api.Catalog} catalog @returns {View} */
export function generateView(catalog) {
  const order = control("order", HTMLFormElement);
  const book = control("book", HTMLFormElement);
  const problem = byId("generate-problem");
  const note = byId("previews-note");
  const shape = fillMenus(catalog);
  let watch = new AbortController();
  /** @type {Api.Job | undefined} */
  let current;

  /** @param {string} id @param {AbortSignal} signal */
  async function show(id, signal) {
    book.hidden = note.hidden = true;
    fill(byId("previews"));
    // The previews break off with a job that fails, and its progress says so better.
    const previews = showPreviews(catalog, id, byId("previews"), signal).catch((failure) => failure);
    const name = (/** @type {Api.Job} */ { options }) => `${shapeTitle(options.variant)}, seed ${options.seed}`;
    const job = await follow(id, { place: byId("batch"), name, signal });
    current = job;
    book.hidden = !hasResults(job);
    note.hidden = book.hidden || job.completed <= PREVIEWS;
    note.textContent = `These are the first ${PREVIEWS}. A download has all ${number(job.completed)}.`;
    const failure = await previews;
    if (failure && hasResults(job)) {
      throw failure;
    }
  }

  /** An order that is accepted takes the place of one that is still running. */
  async function send() {
    const job = await submit("generate", { ...shape(), ...formValues(order) });
    const replaced = current;
    current = job;
    watch.abort();
    watch = new AbortController();
    await Promise.all([show(job.id, watch.signal), replaced?.state === "running" && cancel(replaced.id)]);
  }

  order.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(problem, send);
  });

  book.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = event.submitter ?? byId("save-pdf");
    const format = catalog.formats.find(({ name }) => name === button.getAttribute("value"));
    if (current && format) {
      const { id, options } = current;
      const query = { format: format.name, ...(format.name === "pdf" && formValues(book)) };
      button.ariaBusy = "true";
      await attempt(problem, () => download(id, query, `ninefold-${options.seed}.${format.extension}`));
      button.ariaBusy = null;
    }
  });

  return { async open() {} };
}

/** @param {Api.Catalog} catalog */
function fillMenus(catalog) {
  const named = (/** @type {string} */ name) => [name, title(name)];
  menu("order-level", [["", "Any"], ...catalog.levels.map((level) => named(level.name))]);
  menu("order-symmetry", catalog.symmetries.map(named));
  const classic = catalog.techniques.filter((each) => !each.needsRules);
  menu("order-requires", [["", "Any"], ...classic.map((each) => [each.name, each.title])]);
  menu(
    "book-paper",
    catalog.papers.map((name) => [name, capital(name)]),
  );
  menu("book-per-page", [["", "As they fit"], ...catalog.perPage.map((count) => named(String(count)))]);
  return shapeMenus("order", catalog);
}
