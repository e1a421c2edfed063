// The menus and tick boxes for a variant and a size.
import { byId, fill, html, menu } from "./dom.js";
import { shapeTitle } from "./words.js";

/** Every variant comes in this size, and only the gateway knows which come in others. */
export const USUAL_BOX = "3x3";

/** @param {string} id @param {string[]} variants */
export function variantMenu(id, variants) {
  return menu(
    id,
    ["classic", ...variants, "x,windoku", "x,jigsaw"].map((name) => [name, shapeTitle(name)]),
  );
}

/** A menu of shapes, a menu of sizes, and tick boxes for the rules that go on top of a shape. */
export class ShapeMenus {
  #ticks;

  /** @param {string} prefix of the three ids @param {Api.Catalog} catalog @param {string[]} rules */
  constructor(prefix, catalog, rules) {
    this.variants = variantMenu(
      `${prefix}-variant`,
      catalog.variants.filter((name) => !catalog.ruleVariants.includes(name)),
    );
    this.sizes = menu(
      `${prefix}-size`,
      catalog.sizes.map((each) => [each.box, `${each.size} × ${each.size}`]),
    );
    this.sizes.value = USUAL_BOX;
    this.#ticks = rules.map((value) => html("input", { type: "checkbox", value }));
    fill(
      byId(`${prefix}-rules`),
      ...this.#ticks.map((tick) => html("label", { class: "tick" }, tick, shapeTitle(tick.value))),
    );
  }

  /** @returns {{variant: string, box: string}} */
  get shape() {
    const ticked = this.#ticks.filter((tick) => tick.checked).map((tick) => tick.value);
    const names = [this.variants.value, ...ticked].filter((name) => name !== "classic");
    return { variant: names.join() || "classic", box: this.sizes.value };
  }

  /** @param {Shape} shape */
  set shape({ variant = "classic", box = USUAL_BOX }) {
    const names = variant.split(",");
    for (const tick of this.#ticks) {
      tick.checked = names.includes(tick.value);
    }
    const rest = names.filter((name) => !this.#ticks.some((tick) => tick.value === name)).join() || "classic";
    showChoice(this.variants, rest, shapeTitle(rest));
    showChoice(this.sizes, box, `Boxes of ${box.replace("x", " × ")}`);
  }
}

/** Adds the choice if the menu lacks it. @param {HTMLSelectElement} select @param {string} value @param {string} words */
export function showChoice(select, value, words) {
  if (![...select.options].some((option) => option.value === value)) {
    select.append(html("option", { value }, words));
  }
  select.value = value;
}
