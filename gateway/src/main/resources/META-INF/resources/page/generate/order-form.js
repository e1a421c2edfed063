// The form of an order. It is kept from one visit to the next.
import { control, fillForm, formValues, menu } from "../ui/dom.js";
import { attempt } from "../ui/problem.js";
import { ShapeMenus, USUAL_BOX } from "../ui/shape-menus.js";
import { store, stored } from "../ui/storage.js";
import { title } from "../ui/words.js";

const STORED = "order";

export class OrderForm {
  #form = control("order", HTMLFormElement);
  #menus;
  #sizes;

  /** @param {Api.Catalog} catalog @param {HTMLElement} problem @param {() => Promise<void>} send */
  constructor(catalog, problem, send) {
    const named = (/** @type {string} */ name) => [name, title(name)];
    menu("order-level", [["", "Any"], ...catalog.levels.map((level) => named(level.name))]);
    menu("order-symmetry", catalog.symmetries.map(named));
    menu("order-requires", [["", "Any"], ...catalog.techniques.map((each) => [each.name, each.title])]);
    this.#sizes = catalog.sizes;
    this.#menus = new ShapeMenus("order", catalog, [...catalog.kinds, ...catalog.ruleVariants]);
    this.#show(/** @type {Record<string, string> | null} */ (stored(STORED)) ?? this.values);
    this.#menus.variants.addEventListener("change", () => {
      this.#menus.sizes.value = USUAL_BOX;
    });
    for (const type of ["input", "change"]) {
      this.#form.addEventListener(type, () => attempt(problem, () => store(STORED, this.values)));
    }
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(problem, send);
    });
  }

  /** @returns {Record<string, string>} */
  get values() {
    // The menu of sizes holds a box.
    const { size: _, ...fields } = formValues(this.#form);
    return { ...fields, ...this.#menus.shape };
  }

  /** A job's options. */
  set values(options) {
    this.#show({ count: "1", ...options });
    store(STORED, this.values);
  }

  /** @param {Record<string, string>} options */
  #show(options) {
    const box = options.box ?? this.#sizes.find(({ size }) => String(size) === options.size)?.box;
    fillForm(this.#form, options);
    this.#menus.shape = { variant: options.variant, box };
    for (const details of this.#form.querySelectorAll("details")) {
      details.open = [...details.querySelectorAll("input")].some((input) =>
        input.type === "checkbox" ? input.checked : input.value,
      );
    }
  }
}
