// Runs an operation and waits for its results.
import { Problem } from "../ui/problem.js";
import { call, lines } from "./http.js";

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
    for await (const line of lines(reply)) {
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

/** @param {string} operation @param {{query?: Api.Query, body?: string, signal?: AbortSignal}} request */
export async function ask(operation, request) {
  return (await askMany(operation, request, 1))[0];
}
