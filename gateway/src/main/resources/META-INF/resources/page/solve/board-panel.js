// The board of the solve view, with its caption, keypad and legend. It hands digits, keys and clicks to the mode.
import { Board } from "../board/board.js";
import { Cursor } from "../board/cursor.js";
import { Zoom } from "../board/zoom.js";
import { hasSameCells } from "../puzzle/shapes.js";
import { byId, fill, html } from "../ui/dom.js";
import { layoutTitle } from "../ui/words.js";
import { returnFocus } from "./focus.js";
import { Keypad } from "./keypad.js";
import { belongsToTarget, typedDigit, undoWay } from "./keys.js";
import { legend } from "./legend.js";
import { Typing } from "./typing.js";

/** @typedef {{board: Board, cursor: Cursor, typing: Typing}} Grid */

export class BoardPanel {
  #zoom = new Zoom(byId("board"), byId("zoom"));
  #keypad = new Keypad(
    (digit, shifted) => this.typing?.type(digit, shifted),
    () => this.typing?.backspace(),
  );
  /** @type {Grid | undefined} */
  #grid;
  #mode;

  /** @param {() => Mode} mode @param {(way: -1 | 1) => void} undo */
  constructor(mode, undo) {
    const view = byId("solve");
    this.#mode = mode;
    document.addEventListener("keydown", (event) => {
      if (view.hidden || !this.#grid || belongsToTarget(event)) {
        return;
      }
      const way = undoWay(event);
      if (way) {
        undo(way);
      }
      if (way || this.#press(event, this.#grid)) {
        event.preventDefault();
      }
    });
    byId("tools").addEventListener("change", () => this.typing?.interrupt());
    returnFocus(view, () => this.focus());
  }

  get typing() {
    return this.#grid?.typing;
  }

  /** A board of the same cells stays, with its cursor and its zoom. @param {Puzzle} puzzle */
  set({ layout, notes }) {
    const before = this.#grid?.board.geometry.layout;
    const shape = layoutTitle(layout);
    if (!hasSameCells(layout, before)) {
      this.#build(layout);
    } else if (before !== layout) {
      this.#grid?.board.redraw(layout);
    }
    this.#grid?.board.element.setAttribute("aria-label", `${shape} grid`);
    const { label } = notes;
    fill(byId("puzzle-name"), label && html("bdi", {}, label), html("span", { class: label && "muted" }, shape));
  }

  /** @param {Scene} scene */
  show(scene) {
    const board = this.#grid?.board;
    board?.show(scene);
    this.#keypad.show(scene.symbols ?? board?.geometry.layout.symbols ?? "");
    fill(byId("board-legend"), ...legend(scene));
    this.#zoom.follow(scene);
  }

  focus() {
    this.#grid?.board.element.focus({ preventScroll: true });
  }

  /** @param {Layout} layout */
  #build(layout) {
    const hadFocus = byId("board").contains(document.activeElement);
    const board = new Board(layout, { numbered: true });
    const cursor = new Cursor(board, {
      onMove: (cell) => {
        this.typing?.interrupt();
        this.#mode().point?.(cell);
        this.#zoom.reveal([cell]);
      },
      onPick: (cell, dragged) => this.#mode().pick?.(cell, dragged),
    });
    const typing = new Typing(cursor, (cell, digit, shifted) => this.#mode().write?.(cell, digit, shifted) ?? false);
    this.#grid = { board, cursor, typing };
    this.#zoom.hold(board);
    if (hadFocus) {
      this.focus();
    }
  }

  /** @param {KeyboardEvent} event @param {Grid} grid */
  #press(event, { cursor, typing }) {
    const mode = this.#mode();
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return false;
    }
    if (mode.press?.(event, cursor.cell)) {
      return true;
    }
    if (!mode.write) {
      return false;
    }
    const typed = typedDigit(this.#keypad.symbols, event);
    if (typed) {
      typing.type(typed.digit, typed.shifted);
    } else if (event.key === "Backspace") {
      typing.backspace();
    } else if (event.key === "Delete") {
      mode.write(cursor.cell, 0, false);
    } else if (!cursor.press(event.key)) {
      return false;
    }
    this.focus();
    return true;
  }
}
