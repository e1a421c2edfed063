// Starts the page, and opens the view that the address names: #VIEW?QUERY.
import { get } from "./api/http.js";
import { generateView } from "./generate/view.js";
import { Downloads } from "./jobs/downloads.js";
import { jobsView } from "./jobs/view.js";
import { solveView } from "./solve/view.js";
import { byId } from "./ui/dom.js";
import { attempt } from "./ui/problem.js";
import { capital } from "./ui/words.js";

const problem = byId("page-problem");

await attempt(problem, async () => {
  /** @type {Api.Catalog} */
  const catalog = await get("v1/catalog");
  const downloads = new Downloads(catalog);
  const views = new Map([
    ["solve", solveView(catalog)],
    ["generate", generateView(catalog, downloads)],
    ["jobs", jobsView(catalog, downloads)],
  ]);
  let visit = new AbortController();

  function open() {
    const [, asked, query] = location.hash.match(/^#([^?]*)\??(.*)/) ?? [];
    const name = views.has(asked) ? asked : "solve";
    for (const each of views.keys()) {
      byId(each).hidden = each !== name;
      byId(`to-${each}`).ariaCurrent = each === name ? "page" : null;
    }
    document.title = `${capital(name)} · Ninefold`;
    visit.abort();
    visit = new AbortController();
    attempt(problem, async () => views.get(name)?.open(new URLSearchParams(query), visit.signal));
  }

  addEventListener("hashchange", open);
  open();
});
