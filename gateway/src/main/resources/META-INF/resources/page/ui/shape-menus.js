// The menus for a variant and a size.
import { menu } from "./dom.js";
import { shapeTitle } from "./words.js";

/** @param {string} id @param {Api.Catalog} catalog */
export function variantMenu(id, catalog) {
  return menu(
    id,
    ["classic", ...catalog.variants, "x,windoku", "x,jigsaw"].map((name) => [name, shapeTitle(name)]),
  );
}

/** @param {string} prefix of the two menus' ids @param {Api.Catalog} catalog */
export function shapeMenus(prefix, catalog) {
  const variant = variantMenu(`${prefix}-variant`, catalog);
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
