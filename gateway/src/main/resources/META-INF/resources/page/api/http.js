// Calls the gateway, with the key, and turns each way of failing into a Problem.
import { Problem } from "../ui/problem.js";
import { askForKey, currentKey } from "./key.js";

/** Leaves out what is empty. @param {Api.Query} query */
export function queryText(query) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  return given.length === 0 ? "" : `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {string} path @param {Api.Query} query @param {RequestInit} request @returns {Promise<Response>} */
export async function call(path, query = {}, request = {}) {
  const key = currentKey();
  const headers = new Headers(request.headers);
  if (key !== null) {
    headers.set("Authorization", `Bearer ${key}`);
  }
  const reply = await fetch(path + queryText(query), { ...request, headers }).catch(
    broken("the gateway cannot be reached; see that it is running, and try again"),
  );
  if (reply.status === 401) {
    if (key !== currentKey() || (await askForKey(key === null ? "" : "The gateway does not know that key."))) {
      return call(path, query, request);
    }
    throw new Problem("this gateway needs a key; press Key to enter one");
  }
  if (!reply.ok) {
    const problem = await reply.json().catch(() => ({}));
    throw new Problem(problem.detail ?? `the gateway answered ${reply.status} ${reply.statusText}`);
  }
  return reply;
}

/** @param {string} path @param {Api.Query} query @param {AbortSignal} [signal] */
export async function get(path, query = {}, signal) {
  return (await call(path, query, { signal })).json().catch(cutShort);
}

/** A reply's lines as they arrive. To stop reading closes the connection. @param {Response} reply */
export async function* lines(reply) {
  const reader = /** @type {ReadableStream} */ (reply.body).pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(cutShort);
      if (done) {
        return;
      }
      const parts = value.split("\n");
      parts[0] = begun + parts[0];
      begun = parts.pop() ?? "";
      yield* parts.filter((line) => line !== "");
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

export const cutShort = broken("the reply broke off before its end");

/** A network failure is a TypeError, which says nothing more. @param {string} words @returns {(failure: unknown) => never} */
function broken(words) {
  return (failure) => {
    throw failure instanceof TypeError ? new Problem(words) : failure;
  };
}
