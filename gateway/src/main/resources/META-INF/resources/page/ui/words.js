// Numbers and names as people read them.

const SHAPES = new Map([
  ["x", "X"],
  ["cube-x", "Cube X"],
]);

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a capital and a full stop. A cell's name, such as r1c2, keeps its case. @param {string} text */
export function sentence(text) {
  return (/^[lr]\d/.test(text) ? text : capital(text)) + (/[.?!]$/.test(text) ? "" : ".");
}

/** "very-easy" as "Very easy", "rotate90" as "Rotate 90". @param {string} name */
export function title(name) {
  return capital(name.replaceAll("-", " ").replace(/(?<=[a-z])(?=\d)/, " "));
}

/** "x,windoku" as "X + Windoku". @param {string} variant */
export function shapeTitle(variant) {
  return variant
    .split(",")
    .map((name) => SHAPES.get(name) ?? title(name))
    .join(" + ");
}

/** @param {Api.Catalog} catalog @param {string} name */
export function techniqueTitle(catalog, name) {
  return catalog.techniques.find((each) => each.name === name)?.title ?? title(name);
}

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 90) {
    return `${number(seconds)} s`;
  }
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${number(seconds / 3600)} h`;
}
