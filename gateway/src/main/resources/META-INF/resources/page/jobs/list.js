// The list of jobs and the backlog of each service.
import { get, queryText } from "../api/http.js";
import { byId, fill, html } from "../ui/dom.js";
import { figure } from "../ui/pieces.js";
import { counted, moment, number, title } from "../ui/words.js";
import { jobName } from "./names.js";
import { bar, stateChip } from "./progress.js";

const PAGE = 12;
const MOST = 1000;

export class JobList {
  #limit = PAGE;
  /** Rows are kept between refreshes, so that the one with the focus keeps it. @type {Map<string, HTMLElement>} */
  #rows = new Map();

  constructor() {
    byId("more-jobs").addEventListener("click", () => {
      this.#limit = Math.min(MOST, 2 * this.#limit);
    });
  }

  /** @param {string | null} chosen @param {AbortSignal} signal */
  async refresh(chosen, signal) {
    /** @type {Api.JobPage} */
    const page = await get("v1/jobs", { limit: this.#limit }, signal);
    fill(byId("backlog"), ...Object.entries(page.backlog).map(([name, count]) => figure(title(name), number(count))));
    byId("more-jobs").hidden = page.next === null || this.#limit === MOST;
    const list = byId("job-list");
    this.#rows = new Map(page.jobs.map((job) => [job.id, this.#row(job, job.id === chosen)]));
    for (const [index, row] of [...this.#rows.values()].entries()) {
      if (list.children[index] !== row) {
        list.insertBefore(row, list.children[index]);
      }
    }
    while (list.children.length > page.jobs.length) {
      list.lastElementChild?.remove();
    }
    return page.jobs;
  }

  /** @param {Api.Job} job @param {boolean} chosen */
  #row(job, chosen) {
    const row = this.#rows.get(job.id) ?? html("li", {}, html("a", { href: `#jobs${queryText({ id: job.id })}` }));

    const size = `${job.partial ? `${number(job.completed)} of ` : ""}${counted(job.total, "puzzle")}`;
    row.children[0].ariaCurrent = chosen ? "true" : null;
    fill(
      row.children[0],
      html("strong", {}, jobName(job)),
      stateChip(job),
      html("span", { class: "muted" }, `${size} · ${moment(job.created)}`),
      job.state === "running" && bar(job),
    );
    return row;
  }
}
