// A job's progress as it runs: a bar, its rate, the time left, and a button that cancels it.
import { Interruption } from "../api/http.js";
import { cancel, events } from "../api/jobs.js";
import { fill, html } from "../ui/dom.js";
import { message } from "../ui/messages.js";
import { figure } from "../ui/pieces.js";
import { attempt } from "../ui/problem.js";
import { duration, number, title } from "../ui/words.js";
import { jobName } from "./names.js";

/** The rate is taken over this long, since results come a chunk at a time. */
const WINDOW_MS = 8000;

/** @param {Api.Job} job */
export function stateChip(job) {
  return html("span", { class: `chip ${job.state}` }, title(job.state));
}

/** Whether a job that has ended left anything to fetch. @param {Api.Job} job */
export function hasResults(job) {
  return job.completed > 0 && (job.state === "done" || job.partial);
}

/** @param {Api.Job} job */
export function bar(job) {
  return html("progress", { max: job.total || 1, value: job.completed, class: job.state, "aria-label": "Progress" });
}

/**
 * Shows a job in a place until it ends, and then returns it.
 *
 * @param {string} id
 * @param {{place: HTMLElement, signal: AbortSignal, onFirst: (job: Api.Job) => void}} where
 */
export async function follow(id, { place, signal, onFirst }) {
  const heading = html("h2", { class: "grow" });
  const state = html("span", { role: "status" });
  const stop = html("button", { type: "button", class: "cancel" }, "Cancel");
  const meter = html("div", { class: "stack tight" });
  const problem = html("p", { class: "problem", role: "alert" });
  const card = html(
    "div",
    { class: "stack tight" },
    html("div", { class: "row" }, heading, state, stop),
    meter,
    problem,
  );
  stop.addEventListener("click", () => attempt(problem, () => cancel(id)));
  /** @type {{time: number, completed: number}[]} */
  const samples = [];
  /** @type {Api.Job | undefined} */
  let last;

  /** @param {Api.Job} job */
  function show(job) {
    if (!last) {
      onFirst(job);
    }
    const now = { time: performance.now(), completed: job.completed };
    samples.push(now);
    while (samples.length > 2 && now.time - samples[1].time > WINDOW_MS) {
      samples.shift();
    }
    const rate = (1000 * (now.completed - samples[0].completed)) / (now.time - samples[0].time);
    if (job.state !== last?.state || card.classList.contains("stale")) {
      card.classList.remove("stale");
      problem.textContent = "";
      fill(heading, html("bdi", {}, jobName(job)));
      fill(state, stateChip(job));
      stop.hidden = job.state !== "running";
    }
    const note = job.error ?? job.waiting;
    fill(
      meter,
      bar(job),
      figures(job, rate),
      note && html("p", { class: job.error ? "problem" : "notice" }, message(note)),
    );
    last = job;
  }

  /** What the card shows may no longer be true. @param {string} words */
  function doubt(words) {
    card.classList.add("stale");
    fill(state, html("span", { class: "chip limit" }, words));
    samples.length = 0;
  }

  try {
    for await (const news of events(id, signal)) {
      if (news instanceof Interruption) {
        doubt("Reconnecting");
      } else {
        show(news);
      }
      if (card.parentElement !== place) {
        fill(place, card);
        place.hidden = false;
      }
    }
  } catch (failure) {
    doubt("Unknown");
    stop.hidden = true;
    throw failure;
  }
  return /** @type {Api.Job} */ (last);
}

/** @param {Api.Job} job @param {number} recent puzzles a second */
function figures(job, recent) {
  const took = job.finished && Math.max(1, Date.parse(job.finished) - Date.parse(job.created)) / 1000;
  const rate = took ? job.completed / took : recent;
  return html(
    "dl",
    { class: "figures" },
    figure(
      "Puzzles",
      job.completed === job.total ? number(job.total) : `${number(job.completed)} of ${number(job.total)}`,
    ),
    figure("Per second", rate > 0 ? number(rate) : "–"),
    took
      ? figure("Took", took < 1 ? `${Math.round(1000 * took)} ms` : duration(took))
      : figure("Time left", rate > 0 ? duration(Math.ceil((job.total - job.completed) / rate)) : "–"),
  );
}
