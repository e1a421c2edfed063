// Calls the gateway, with the key, and turns each way of failing into a Problem.
import { Problem } from "../ui/problem.js";
import { askForKey, currentKey } from "./key.js";

/** A failure of the network, a proxy or a gateway that may pass. */
export class Interruption extends Problem {}

const PASSING = [429, 502, 503, 504];

/** The gateway's own refusals say why. These are a proxy's, which come as HTML. @type {Record<number, string>} */
const PROXY_REFUSALS = {
  413: "a proxy before the gateway refuses a file this large; raise its limit, which in nginx is client_max_body_size",
  414: "the options are too long to send; shorten the preface or the names",
  502: "a proxy cannot reach the gateway; see that it is running, and try again",
  503: "a proxy cannot reach the gateway; see that it is running, and try again",
  504: "a proxy gave up waiting for the gateway; try again",
};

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
    /** @type {Partial<Api.Problem>} */
    const problem = await reply.json().catch(() => ({}));
    const words = problem.detail ?? PROXY_REFUSALS[reply.status] ?? `the gateway answered with status ${reply.status}`;
    throw PASSING.includes(reply.status) ? new Interruption(words) : new Problem(words);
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
    throw failure instanceof TypeError ? new Interruption(words) : failure;
  };
}
