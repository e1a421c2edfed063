// Submits, follows and downloads jobs. It all goes through fetch, since a link or an EventSource cannot send the key.
import { html } from "../ui/dom.js";
import { call, cutShort, Interruption, lines } from "./http.js";
import { pause, recordsAfter, resumedLines } from "./resume.js";

const KEEP_DOWNLOAD_MS = 60_000;

/** A connection can die without a sign, so that of a job's events is renewed this often. */
const RENEW_MS = 30_000;

/** @param {string} id */
function path(id) {
  return `v1/jobs/${encodeURIComponent(id)}`;
}

/** @param {string} operation @param {Api.Query} query @param {Blob} [body] @returns {Promise<Api.Job>} */
export async function submit(operation, query, body) {
  const reply = await call(`v1/${operation}`, query, { method: "POST", headers: { Prefer: "respond-async" }, body });
  return reply.json().catch(cutShort);
}

/** @param {string} id */
export async function cancel(id) {
  await call(path(id), {}, { method: "DELETE" });
}

/**
 * The job each time it changes, until it ends; and the reason each time that the gateway cannot be reached, however long
 * that lasts.
 *
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Api.Job | Interruption>}
 */
export async function* events(id, signal) {
  for (;;) {
    const renewal = AbortSignal.timeout(RENEW_MS);
    try {
      for await (const line of lines(
        await call(`${path(id)}/events`, {}, { signal: AbortSignal.any([signal, renewal]) }),
      )) {
        /** @type {Api.Job} */
        const job = JSON.parse(line.slice("data:".length));
        yield job;
        if (job.state !== "running") {
          return;
        }
      }
    } catch (failure) {
      signal.throwIfAborted();
      if (renewal.aborted) {
        continue;
      }
      if (!(failure instanceof Interruption)) {
        throw failure;
      }
      yield failure;
    }
    await pause(signal);
  }
}

/** @param {string} id @param {AbortSignal} signal @returns {AsyncGenerator<Api.Result>} */
export async function* results(id, signal) {
  const open = (read = 0) => recordsAfter(path(id), read, signal);
  for await (const line of resumedLines(await open(), open, signal)) {
    yield JSON.parse(line);
  }
}

/** @param {string} id @param {Api.Query} query @param {string} fileName */
export async function download(id, query, fileName) {
  const file = await (await call(`${path(id)}/results`, query)).blob().catch(cutShort);
  // Without its own type, the file cannot be opened as a page of this site.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  html("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
