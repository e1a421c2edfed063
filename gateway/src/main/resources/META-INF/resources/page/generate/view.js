// The generate view: an order, its progress and previews, and its downloads.
import { queryText } from "../api/http.js";
import { cancel, submit } from "../api/jobs.js";
import { copyDownloadForm } from "../jobs/downloads.js";
import { follow, hasResults } from "../jobs/progress.js";
import { byId, fill } from "../ui/dom.js";
import { attempt, Problem } from "../ui/problem.js";
import { store, stored } from "../ui/storage.js";
import { number } from "../ui/words.js";
import { OrderForm } from "./order-form.js";
import { PREVIEWS, showPreviews } from "./previews.js";

/** The job that the view showed last. @typedef {{id: string, seed?: string}} LastJob */
const LAST_JOB = "last-order";

/** @param {Api.Catalog} catalog @param {import("../jobs/downloads.js").Downloads} downloads @returns {View} */
export function generateView(catalog, downloads) {
  const problem = byId("generate-problem");
  const note = byId("previews-note");
  const invitation = note.textContent;
  const order = new OrderForm(catalog, problem, send);
  const lastJob = () => /** @type {LastJob | null} */ (stored(LAST_JOB));
  /** The last order that was sent from this tab, until it ends. */
  let running = "";

  /** @param {string} id @param {AbortSignal} signal */
  async function show(id, signal) {
    const preview = () => {
      fill(byId("previews"));
      return showPreviews(catalog, id, byId("previews"), signal);
    };
    // The previews break off with a job that fails, and its progress says so better.
    const previewed = preview().then(
      () => true,
      () => false,
    );
    const job = await follow(id, { place: byId("batch"), signal, onFirst: adopt });
    running = running === id ? "" : running;
    if (hasResults(job)) {
      downloads.offer(job, byId("batch-download"));
      note.hidden = job.completed <= PREVIEWS;
      note.textContent = `These are the first ${PREVIEWS}. A download has all ${number(job.completed)}.`;
      if (!(await previewed)) {
        await preview();
      }
    }
  }

  /** @param {Api.Job} job */
  function adopt({ id, operation, options }) {
    if (operation !== "generate") {
      throw new Problem("that job is no order; open it in Jobs");
    }
    order.showFor(id, options);
    store(LAST_JOB, { id, seed: options.seed });
  }

  /** An order that is accepted takes the place of one from this tab that is still running. */
  async function send() {
    const { id, options } = await submit("generate", order.values);
    const replaced = lastJob()?.id === running && running;
    running = id;
    order.moveTo(id);
    copyDownloadForm(lastJob()?.id ?? "", id);
    store(LAST_JOB, { id, seed: options.seed });
    if (!byId("generate").hidden) {
      location.hash = `#generate${queryText({ id })}`;
    }
    if (replaced) {
      await cancel(replaced);
    }
  }

  return {
    async open(query, signal) {
      const last = lastJob();
      const id = query.get("id") ?? last?.id;
      order.showFor(id ?? "");
      byId("batch").hidden = true;
      note.hidden = id !== undefined;
      note.textContent = invitation;
      fill(byId("batch-download"));
      if (id) {
        history.replaceState(null, "", `#generate${queryText({ id })}`);
        attempt(problem, () =>
          show(id, signal).catch((failure) => {
            const again = failure instanceof Problem && id === last?.id && `. Its seed was ${last.seed}`;
            throw again ? new Problem(failure.message + again) : failure;
          }),
        );
      }
    },
  };
}
