// Gives the keyboard back to the board after the pointer has used a control. Someone who came by Tab keeps their place.

/** @param {HTMLElement} view @param {() => void} focusBoard */
export function returnFocus(view, focusBoard) {
  let byKeyboard = false;
  for (const type of ["keydown", "mousedown"]) {
    view.addEventListener(type, () => {
      byKeyboard = type === "keydown";
    });
  }
  view.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && !byKeyboard) {
      focusBoard();
    }
  });
  view.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof Element && target.closest("button, label:has([type=radio], [type=checkbox])")) {
      focusBoard();
      // A label passes the focus to its field after this.
      setTimeout(() => target.closest("label") && focusBoard());
    }
  });
}
