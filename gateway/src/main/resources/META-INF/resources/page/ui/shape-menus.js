// The menus for a variant and a size.
import { menu } from "./dom.js";
import { shapeTitle } from "./words.js";

/** @param {string} id @param {string[]} variants */
export function variantMenu(id, variants) {
  return menu(
    id,
    ["classic", ...variants, "x,windoku", "x,jigsaw"].map((name) => [name, shapeTitle(name)]),
  );
}

/** @param {string} prefix of the two menus' ids @param {Api.Catalog} catalog */
export function shapeMenus(prefix, catalog) {
  // These menus are for the generator and the board, which know only houses.
  const variant = variantMenu(
    `${prefix}-variant`,
    catalog.variants.filter((name) => !catalog.ruleVariants.includes(name)),
  );
  const size = menu(
    `${prefix}-size`,
    catalog.sizes.map((each) => [each.box, `${each.size} × ${each.size}`]),
  );
  // Every variant comes in the usual size, and only the gateway knows which come in others.
  const usualSize = () => {
    size.value = "3x3";
  };
  usualSize();
  variant.addEventListener("change", usualSize);
  return () => ({ variant: variant.value, box: size.value });
}
