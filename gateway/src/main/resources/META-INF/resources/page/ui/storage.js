// Keeps values in the browser, from one visit to the next.
import { Problem } from "./problem.js";

const PREFIX = "ninefold-";

/** @param {string} name @returns {unknown} null if there is none */
export function stored(name) {
  return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
}

/** The values whose names start alike. @param {string} start */
export function storedUnder(start) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
  return keys.map((key) => stored(key.slice(PREFIX.length)));
}

/** @param {string} name @param {unknown} value */
export function store(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    throw new Problem("the browser has no room to keep your work; bookmark this page's address to come back to it");
  }
}

/** @param {string} name */
export function discard(name) {
  localStorage.removeItem(PREFIX + name);
}

/** A stored map that keeps only the entries that were set last. @template V */
export class RecentValues {
  #name;
  #most;

  /** @param {string} name @param {number} most */
  constructor(name, most) {
    this.#name = name;
    this.#most = most;
  }

  /** @param {string} key */
  get(key) {
    return new Map(this.#entries()).get(key);
  }

  latest() {
    return this.#entries().at(-1)?.[1];
  }

  /** @param {string} key @param {V} value */
  set(key, value) {
    store(this.#name, [...this.#entries().filter(([other]) => other !== key), [key, value]].slice(-this.#most));
  }

  #entries() {
    return /** @type {[string, V][]} */ (stored(this.#name) ?? []);
  }
}
