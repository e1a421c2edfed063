// The jobs view: the list, kept fresh, beside the job that the address names or else the newest.
import { queryText } from "../api/http.js";
import { byId, fill } from "../ui/dom.js";
import { attempt, tell } from "../ui/problem.js";
import { showJob } from "./detail.js";
import { JobList } from "./list.js";
import { takeUploads } from "./upload.js";

const REFRESH_MS = 1000;

/** @param {Api.Catalog} catalog @param {import("./downloads.js").Downloads} downloads @returns {View} */
export function jobsView(catalog, downloads) {
  const list = new JobList();
  takeUploads(catalog, (job) => {
    if (!byId("jobs").hidden) {
      location.hash = `#jobs${queryText({ id: job.id })}`;
    }
  });

  return {
    async open(query, signal) {
      let chosen = query.get("id");

      /** @param {string} id */
      function show(id) {
        chosen = id;
        byId("job-note").hidden = true;
        attempt(byId("job-problem"), () => showJob(catalog, downloads, id, signal));
      }

      fill(byId("job"));
      if (chosen) {
        show(chosen);
        byId("job").scrollIntoView({ block: "nearest" });
      }
      while (!signal.aborted) {
        try {
          const newest = document.hidden ? undefined : (await list.refresh(chosen, signal)).at(0);
          byId("list-problem").textContent = "";
          if (newest && !chosen) {
            show(newest.id);
          }
          byId("job-note").hidden = chosen !== null;
        } catch (failure) {
          tell(byId("list-problem"), failure);
        }
        await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
      }
    },
  };
}
