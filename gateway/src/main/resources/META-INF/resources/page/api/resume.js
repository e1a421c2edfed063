// Follows a stream across the cuts that a proxy or a restart makes in it.
import { call, Interruption, lines } from "./http.js";

/** A stream that cannot be opened again is tried for about a minute, which is long enough for a gateway to restart. */
const ATTEMPTS = 60;
const PAUSE_MS = 1000;

/**
 * The lines of a reply and then, each time it breaks off, those of the request for the rest.
 *
 * @param {Response} first
 * @param {(linesRead: number) => Promise<Response>} reopen
 * @param {AbortSignal} [signal]
 */
export async function* resumedLines(first, reopen, signal) {
  /** @type {Response | undefined} */
  let reply = first;
  let read = 0;
  for (let failures = 1; ; failures++) {
    try {
      reply ??= await reopen(read);
      // A job may have nothing to send for hours, and that is no reason to give up.
      failures = reply.headers.get("Ninefold-Job-State") === "running" ? 0 : failures;
      for await (const line of lines(reply)) {
        signal?.throwIfAborted();
        failures = 0;
        read++;
        yield line;
      }
      return;
    } catch (failure) {
      if (!(failure instanceof Interruption) || failures >= ATTEMPTS) {
        throw failure;
      }
    }
    reply = undefined;
    await pause(signal);
  }
}

/** The wait before a stream is opened again. @param {AbortSignal} [signal] */
export async function pause(signal) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  signal?.throwIfAborted();
}

/** A job's records after the first few. @param {string} job its path @param {number} read @param {AbortSignal} [signal] */
export function recordsAfter(job, read, signal) {
  return call(`${job}/results`, { format: "jsonl", from: read + 1 }, { signal });
}
