// Makes and finds elements. A string always becomes text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | false | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} id */
export function byId(id) {
  return control(id, HTMLElement);
}

/**
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} type
 */
export function control(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return element;
}

/** Whether typed or pasted text is for this element, and not for the board. @param {EventTarget | null} target */
export function takesText(target) {
  return target instanceof Element && target.matches("textarea, input:not([type]), dialog *");
}

/** @param {string} id @param {string[][]} choices each a value and its words */
export function menu(id, choices) {
  const select = control(id, HTMLSelectElement);
  fill(select, ...choices.map(([value, words]) => html("option", { value }, words)));
  return select;
}

/** @param {HTMLFormElement} form */
export function formValues(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** A field that the values do not name is emptied. @param {HTMLFormElement} form @param {Record<string, string>} values */
export function fillForm(form, values) {
  for (const field of form.querySelectorAll("[name]")) {
    const value = values[field.getAttribute("name") ?? ""];
    if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = value === field.value;
    } else if (field instanceof HTMLSelectElement) {
      field.selectedIndex = Math.max(
        0,
        [...field.options].findIndex((option) => option.value === value),
      );
    } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      field.value = value ?? "";
    }
  }
}

/**
 * Scrolls one box, and not the page around it, until some parts of it are in view.
 *
 * @param {Element} box
 * @param {Element[]} parts
 * @param {number} covered pixels along the box's top and left edges
 */
export function scrollWithin(box, parts, covered = 0) {
  const outer = box.getBoundingClientRect();
  const inner = parts.map((part) => part.getBoundingClientRect());
  /** @param {"top" | "left"} start @param {"bottom" | "right"} end @param {number} room */
  const distance = (start, end, room) => {
    const before = Math.min(...inner.map((each) => each[start])) - outer[start] - covered;
    const after = Math.max(...inner.map((each) => each[end])) - outer[start] - room;
    return before < 0 || after > 0 ? (before + after) / 2 : 0;
  };
  box.scrollBy(distance("left", "right", box.clientWidth), distance("top", "bottom", box.clientHeight));
}
