// The buttons that write digits.
import { byId, fill, html } from "../ui/dom.js";

const MOST_IN_ONE_ROW = 11;

export class Keypad {
  symbols = "";
  #onDigit;
  #onErase;

  /** @param {(digit: number, shifted: boolean) => void} onDigit @param {() => void} onErase */
  constructor(onDigit, onErase) {
    this.#onDigit = onDigit;
    this.#onErase = onErase;
  }

  /** @param {string} symbols */
  show(symbols) {
    if (symbols === this.symbols) {
      return;
    }
    this.symbols = symbols;
    const keys = [
      ...[...symbols].map((symbol, index) => key(symbol, (event) => this.#onDigit(index + 1, event.shiftKey))),
      key("⌫", this.#onErase, "Erase"),
    ];
    const rows = keys.length > MOST_IN_ONE_ROW ? 2 : 1;
    byId("keypad").style.setProperty("--columns", String(Math.ceil(keys.length / rows)));
    byId("solve").style.setProperty("--key-rows", String(rows));
    fill(byId("keypad"), ...keys);
  }
}

/** @param {string} face @param {(event: MouseEvent) => void} act @param {string} [name] */
function key(face, act, name) {
  // The keyboard has these keys already, so Tab passes them by.
  const button = html("button", { type: "button", tabindex: -1, "aria-label": name }, face);
  button.addEventListener("click", act);
  return button;
}
