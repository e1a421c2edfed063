// The form that saves a job's results, as data or as a book. It is remembered for each job.
import { download } from "../api/jobs.js";
import { byId, control, fill, fillForm, formValues, html, menu } from "../ui/dom.js";
import { attempt } from "../ui/problem.js";
import { RecentValues } from "../ui/storage.js";

const BOOKS = ["pdf", "html", "svg"];

/** @type {RecentValues<Record<string, string>>} */
const forms = new RecentValues("downloads", 20);

/** The page has one such form, which goes to the job that is on show. */
export class Downloads {
  #form = control("download", HTMLFormElement);
  #book = control("book", HTMLFieldSetElement);
  #format;
  /** @type {Api.Job | undefined} */
  #job;

  /** @param {Api.Catalog} catalog */
  constructor(catalog) {
    const problem = byId("download-problem");
    const button = byId("save");
    const same = (/** @type {string | number} */ value) => [String(value), String(value)];
    this.#format = menu(
      "download-format",
      catalog.formats.map(({ name }) => same(name)),
    );
    menu("book-per-page", [["", "As they fit"], ...catalog.perPage.map(same)]);
    fill(byId("book-papers"), ...catalog.papers.map((value) => html("option", { value })));
    const keep = () => {
      attempt(problem, () => this.#job && forms.set(this.#job.id, this.#allValues()));
    };
    this.#form.addEventListener("input", keep);
    this.#form.addEventListener("change", keep);
    this.#form.addEventListener("submit", async (event) => {
      const { extension } = catalog.formats[this.#format.selectedIndex];
      const job = /** @type {Api.Job} */ (this.#job);
      const name = `ninefold-${job.operation === "generate" ? job.options.seed : job.operation}.${extension}`;
      event.preventDefault();
      button.ariaBusy = "true";
      await attempt(problem, () => download(job.id, formValues(this.#form), name));
      button.ariaBusy = null;
    });
  }

  /** @param {Api.Job} job @param {HTMLElement} place */
  offer(job, place) {
    const makes = job.operation === "generate";
    /** @type {Record<string, string>} */
    const usual = makes ? { format: "pdf", solutions: "true" } : { format: "csv" };
    this.#job = job;
    fill(place, this.#form);
    fillForm(this.#form, forms.get(job.id) ?? { ...usual, ...job.options });
    // Other jobs have not worked out the solutions.
    byId("book-solutions").hidden = !makes && job.operation !== "solve" && !job.options.solutions;
    byId("download-problem").textContent = "";
    this.#form.hidden = false;
    this.#showBook();
  }

  #showBook() {
    this.#book.hidden = this.#book.disabled = !BOOKS.includes(this.#format.value);
  }

  /** With those of a book, whatever the format. */
  #allValues() {
    this.#book.disabled = false;
    const values = formValues(this.#form);
    this.#showBook();
    return values;
  }
}

/** Gives a new job the form of an earlier one. @param {string} from @param {string} to */
export function copyDownloadForm(from, to) {
  const values = forms.get(from);
  if (values) {
    forms.set(to, values);
  }
}
