// The form of an order. Beside each job it is kept as it was last typed.
import { layoutOf } from "../puzzle/shapes.js";
import { control, fillForm, formValues, menu } from "../ui/dom.js";
import { attempt } from "../ui/problem.js";
import { ShapeMenus, USUAL_BOX } from "../ui/shape-menus.js";
import { RecentValues } from "../ui/storage.js";
import { title } from "../ui/words.js";

/** By the id of the job on show, or "" for none. @type {RecentValues<Record<string, string> | null>} */
const forms = new RecentValues("orders", 20);

export class OrderForm {
  #form = control("order", HTMLFormElement);
  #job = "";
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
    this.#show(forms.latest() ?? this.values);
    this.#menus.variants.addEventListener("change", () => attempt(problem, () => this.#fitSize()));
    for (const type of ["input", "change"]) {
      this.#form.addEventListener(type, () => attempt(problem, () => this.#save()));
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

  /** Goes with this job from now on. @param {string} job @param {Record<string, string>} [options] its own, for one with no form yet */
  showFor(job, options) {
    const values = forms.get(job) ?? (options && { count: "1", ...options });
    this.#job = job;
    if (values) {
      this.#show(values);
      this.#save();
    }
  }

  /** The form has been sent, and has made this job. The job before it gets its own order back. @param {string} job */
  moveTo(job) {
    forms.set(this.#job, null);
    this.#job = job;
    this.#save();
  }

  #save() {
    forms.set(this.#job, this.values);
  }

  /** Keeps the size if the shape comes in it. */
  async #fitSize() {
    const { variants, sizes } = this.#menus;
    const [variant, box] = [variants.value, sizes.value];
    const fits = box === USUAL_BOX || (await layoutOf({ variant, box }).catch(() => false));
    if (!fits && variant === variants.value) {
      sizes.value = USUAL_BOX;
      this.#save();
    }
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
