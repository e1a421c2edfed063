// Puts the gateway's messages, which are written for the command line too, into the page's terms.

const FLAG = /(?<![^\s(])--([a-z][a-z-]+)/g;

/** Where a clause of advice may begin. */
const CLAUSE = /(?=; |, or |\. [A-Z])/;

/**
 * A sentence with a capital and a full stop. A flag becomes the label of the field that stands for it, and advice about
 * one that has no field in this view is left out.
 *
 * @param {string} text
 */
export function message(text) {
  const followable = (/** @type {string} */ clause) => [...clause.matchAll(FLAG)].every(([, name]) => labelOf(name));
  const words = text
    .split(CLAUSE)
    .filter((clause, index) => index === 0 || followable(clause))
    .join("")
    .replace(FLAG, (_, name) => `“${labelOf(name) ?? name}”`);
  // A cell's name, such as r1c2, keeps its case.
  const first = /^[lr]\d/.test(words) ? words.charAt(0) : words.charAt(0).toUpperCase();
  return first + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");
}

/** @param {string} name */
function labelOf(name) {
  const label = document.querySelector(`main > section:not([hidden]) label:has(> [name="${name}"])`);
  return [...(label?.childNodes ?? [])].find((node) => node instanceof Text)?.textContent?.trim();
}
