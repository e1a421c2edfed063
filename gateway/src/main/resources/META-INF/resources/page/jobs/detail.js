// One job: its progress, and when it has ended, its results.
import { queryText } from "../api/http.js";
import { byId, fill, html } from "../ui/dom.js";
import { number, title } from "../ui/words.js";
import { chartGrades } from "./histograms.js";
import { follow, hasResults } from "./progress.js";
import { firstResults, listFailures } from "./result-tables.js";

/** @param {Api.Catalog} catalog @param {import("./downloads.js").Downloads} downloads @param {string} id @param {AbortSignal} signal */
export async function showJob(catalog, downloads, id, signal) {
  const place = byId("job");
  const card = html("section", { id: "job-card", class: "card stack", hidden: "" });
  const order = html("section", { id: "job-order", class: "card row" });
  fill(place, card, order);
  const job = await follow(id, { place: card, signal, onFirst: (first) => showOrder(first, order) });
  if (!hasResults(job)) {
    return;
  }
  const tallies = Object.entries(job.tallies)
    .filter(([, count]) => count > 0)
    .map(([status, count]) => html("li", { class: `chip ${status}` }, title(status), html("b", {}, number(count))));
  const [saving, charts] = [html("div", { class: "stack" }), html("div", { class: "stack" })];
  const failures = html("section", { id: "failures", class: "card stack tight" });
  card.append(html("ul", { class: "chips" }, ...tallies));
  place.append(saving, failures, charts);
  downloads.offer(job, saving);
  const first = await firstResults(catalog, job, signal);
  signal.throwIfAborted();
  place.append(first);
  await Promise.all([
    listFailures(catalog, job, failures, signal),
    job.operation === "grade" && chartGrades(catalog, job, charts, signal),
  ]);
}

/** @param {Api.Job} job @param {HTMLElement} place */
function showOrder({ id, operation, options }, place) {
  if (operation === "generate") {
    const chips = Object.entries(options).map(([name, value]) =>
      html("li", { class: "chip" }, title(name), value !== "true" && html("b", {}, value)),
    );
    const link = html("a", { href: `#generate${queryText({ id })}` }, "Open in Generate");
    fill(place, html("ul", { class: "chips grow", "aria-label": "The order" }, ...chips), link);
  }
}
