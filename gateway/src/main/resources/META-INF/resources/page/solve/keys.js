// Reads what a key means on the board, on any keyboard.
import { digitOf } from "../puzzle/digits.js";
import { takesText } from "../ui/dom.js";

const BLANKS = ["0", ".", "-", " "];

/**
 * The digit that a key writes, 0 for a blank, and whether Shift asks for a pencil mark. The top row counts as digits
 * whatever it types: "!" with Shift on a US keyboard, or "&" without it on a French one.
 *
 * @param {string} symbols
 * @param {KeyboardEvent} event
 */
export function typedDigit(symbols, { key, code, shiftKey }) {
  const isFigure = /^\d$/.test(key);
  const symbol = isFigure || digitOf(symbols, key) ? key : (code.match(/^Digit(\d)$/)?.[1] ?? key);
  const digit = digitOf(symbols, symbol);
  // Where it takes Shift to type a figure, Shift means nothing more.
  return digit || BLANKS.includes(symbol) ? { digit, shifted: shiftKey && !isFigure } : undefined;
}

/** -1 for Undo, and 1 for Redo. @param {KeyboardEvent} event @returns {-1 | 1 | undefined} */
export function undoWay({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if ((ctrlKey || metaKey) && !altKey && (letter === "Z" || (letter === "Y" && ctrlKey))) {
    return letter === "Y" || shiftKey ? 1 : -1;
  }
}

/** Whether the element that has the focus needs this key itself. @param {KeyboardEvent} event */
export function belongsToTarget(event) {
  const { target, key } = event;
  if (!(target instanceof Element) || takesText(target)) {
    return true;
  }
  if (target.matches("select, [type=radio]")) {
    return !undoWay(event) && (target.matches("select") || key.startsWith("Arrow") || key === " ");
  }
  return target.matches("a, button, input, summary") && (key === "Enter" || key === " ");
}
