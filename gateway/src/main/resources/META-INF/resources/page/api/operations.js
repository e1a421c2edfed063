// Runs an operation and waits for its results.
import { Problem } from "../ui/problem.js";
import { call, get, lines } from "./http.js";
import { recordsAfter, resumedLines } from "./resume.js";

/**
 * The first results. If they have become a job that is then not wanted to its end, the job is cancelled.
 *
 * @param {string} operation
 * @param {{query?: Api.Query, body?: string, signal?: AbortSignal}} request
 * @param {number} most
 */
export async function askMany(operation, { query, body, signal }, most) {
  const reply = await call(`v1/${operation}`, { ...query, format: "jsonl" }, { method: "POST", body, signal });
  const job = reply.headers.get("Location");
  /** @type {Api.Result[]} */
  const results = [];
  let abandoned = true;
  try {
    for await (const line of job
      ? resumedLines(reply, (read) => rest(`.${job}`, read, signal), signal)
      : lines(reply)) {
      if (results.length === most) {
        return results;
      }
      results.push(JSON.parse(line));
    }
    abandoned = false;
  } finally {
    if (job && abandoned) {
      // If this fails, the job only runs for longer.
      call(`.${job}`, {}, { method: "DELETE" }).catch(() => {});
    }
  }
  signal?.throwIfAborted();
  if (results.length === 0) {
    throw new Problem("there is no puzzle in that text");
  }
  return results;
}

/** What is left of a job's results, unless they are only a part. @param {string} job @param {number} read @param {AbortSignal} [signal] */
async function rest(job, read, signal) {
  const reply = await recordsAfter(job, read, signal);
  const state = reply.headers.get("Ninefold-Job-State");
  if (state === "failed" || state === "cancelled") {
    reply.body?.cancel().catch(() => {});
    /** @type {Api.Job} */
    const { error } = await get(job, {}, signal);
    throw new Problem(error ?? "the job was cancelled");
  }
  return reply;
}

/** @param {string} operation @param {{query?: Api.Query, body?: string, signal?: AbortSignal}} request */
export async function ask(operation, request) {
  return (await askMany(operation, request, 1))[0];
}
