// Tells failures in words.
import { message } from "./messages.js";

/** A failure whose message is meant for the user. */
export class Problem extends Error {}

/**
 * Runs work, and writes its failure in a place. Aborted work has not failed, and has not succeeded.
 *
 * @param {HTMLElement} place
 * @param {() => unknown} work
 */
export async function attempt(place, work) {
  place.textContent = "";
  try {
    await work();
    return true;
  } catch (failure) {
    tell(place, failure);
    place.scrollIntoView({ block: "nearest" });
    return false;
  }
}

/** @param {HTMLElement} place @param {unknown} failure */
export function tell(place, failure) {
  if (failure instanceof Problem) {
    place.textContent = message(failure.message);
  } else if (!(failure instanceof DOMException && failure.name === "AbortError")) {
    place.textContent = "The page has failed. Reload it to go on.";
    reportError(failure);
  }
}
