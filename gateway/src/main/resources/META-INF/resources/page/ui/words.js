// Numbers and names as people read them.

const SHAPES = new Map([
  ["x", "X"],
  ["cube-x", "Cube X"],
  ["xv", "XV"],
  ["non-xv", "Non XV"],
]);

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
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

/** "X 9 × 9", "Samurai". @param {Layout} layout */
export function layoutTitle({ variant, cells, size, rules }) {
  const shape = variant === "classic" && rules.length > 0 ? "Variant" : shapeTitle(variant);
  return cells.length === size ** 2 ? `${shape} ${size} × ${size}` : shape;
}

/** "Cage 15 at r1c1", or a variant's title. @param {Api.Catalog} catalog @param {Api.Rule} rule */
export function ruleTitle(catalog, { rule, values, cells }) {
  const name = catalog.rules.find((each) => each.name === rule)?.title ?? shapeTitle(rule);
  return [name, values.join(", "), cells.length > 0 && `at ${cells[0]}`].filter(Boolean).join(" ");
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

/** @param {string | number} time */
export function moment(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 90) {
    return `${number(seconds)} s`;
  }
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${number(seconds / 3600)} h`;
}
