// The board of the solve view, with its caption and its keypad. It hands digits and keys to the mode.
import { digitOf } from "../api/puzzles.js";
import { Board } from "../board/board.js";
import { Cursor } from "../board/cursor.js";
import { byId, fill, html, scrollWithin } from "../ui/dom.js";
import { shapeTitle } from "../ui/words.js";

const ERASERS = ["Backspace", "Delete", "0", ".", "-", " "];

/** A board with more cells across has marks too small to read unless it is zoomed. */
const LEGIBLE = 9;

/** @param {Puzzle} puzzle @param {() => Mode} mode @returns {(scene: Scene) => void} */
export function setStage({ layout, label }, mode) {
  const square = layout.cells.length === layout.size ** 2;
  const shape = shapeTitle(layout.variant) + (square ? ` ${layout.size} × ${layout.size}` : "");
  const board = new Board(layout, { name: `${shape} grid`, numbered: true });
  const cursor = new Cursor(board, (cell) => mode().point?.(cell));
  const frame = byId("board");
  const across = board.geometry.across * layout.side;

  /** @param {number} digit @param {boolean} shifted */
  function write(digit, shifted, step = 1) {
    if (mode().write?.(cursor.cell, digit, shifted)) {
      cursor.moveTo(cursor.cell + step);
    }
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (mode().press(event)) {
      return true;
    }
    if (event.ctrlKey || event.metaKey || event.altKey || !mode().write) {
      return false;
    }
    // With Shift held, the key for 1 types "!".
    const digit = digitOf(layout, event.key) || digitOf(layout, event.shiftKey ? event.code.replace("Digit", "") : "");
    if (digit || ERASERS.includes(event.key)) {
      write(digit, event.shiftKey, event.key === "Backspace" ? -1 : Number(event.key !== "Delete"));
      return true;
    }
    return cursor.press(event.key);
  }

  /** @param {number} digit @param {string} face @param {string} [name] */
  function key(digit, face, name) {
    // The keyboard has these keys already, so Tab passes them by.
    const button = html("button", { type: "button", tabindex: -1, "aria-label": name }, face);
    button.addEventListener("click", (event) => {
      write(digit, event.shiftKey);
      board.element.focus({ preventScroll: true });
    });
    return button;
  }

  /** @param {boolean} on */
  function zoom(on) {
    frame.classList.toggle("zoomed", on);
    byId("zoom").ariaPressed = String(on);
  }

  board.element.addEventListener("keydown", (event) => press(event) && event.preventDefault());
  fill(frame, board.element);
  frame.style.setProperty("--across", String(across));
  fill(byId("puzzle-name"), label && html("bdi", {}, label), html("span", { class: label && "muted" }, shape));
  fill(byId("keypad"), ...[...layout.symbols].map((symbol, index) => key(index + 1, symbol)), key(0, "⌫", "Erase"));
  byId("zoom").hidden = across <= LEGIBLE;
  byId("zoom").onclick = () => zoom(!frame.classList.contains("zoomed"));
  zoom(false);

  return (scene) => {
    board.show(scene);
    const subject = scene.spots?.at(-1);
    if (subject) {
      scrollWithin(frame, board.squares[subject.cell]);
    }
  };
}
