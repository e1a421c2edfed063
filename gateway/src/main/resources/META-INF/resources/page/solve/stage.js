// The board of the solve view, with its caption, keypad and legend. It hands digits, keys and clicks to the mode.
import { Board } from "../board/board.js";
import { Cursor } from "../board/cursor.js";
import { Zoom } from "../board/zoom.js";
import { byId, fill, html } from "../ui/dom.js";
import { layoutTitle } from "../ui/words.js";
import { belongsToTarget, typedDigit, undoWay } from "./keys.js";
import { legend } from "./legend.js";

export class Stage {
  #zoom = new Zoom(byId("board"), byId("zoom"));
  /** @type {{board: Board, cursor: Cursor} | undefined} */
  #grid;
  /** The cells that were typed in a row, for Backspace to go back through. @type {number[]} */
  #typed = [];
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
        this.#retype();
        undo(way);
      }
      if (way || this.#press(event, this.#grid)) {
        event.preventDefault();
      }
    });
    // After a click on a button, Enter and Space are for the board again. Someone who came by Tab keeps their place.
    view.addEventListener("click", ({ target, detail }) => {
      if (
        detail > 0 &&
        target instanceof Element &&
        target.closest("button, label:has([type=radio], [type=checkbox])")
      ) {
        this.#focus();
        // A label passes the focus to its field after this.
        setTimeout(() => target.closest("label") && this.#focus());
      }
    });
  }

  /** A board of the same cells stays, with its cursor and its zoom. @param {Puzzle} puzzle */
  set({ layout, notes }) {
    const before = this.#grid?.board.geometry.layout;
    const shape = layoutTitle(layout);
    if (before?.cells.length !== layout.cells.length || before.side !== layout.side) {
      this.#build(layout);
    } else if (before !== layout) {
      this.#grid?.board.redraw(layout);
    }
    if (before?.symbols !== layout.symbols) {
      const digits = [...layout.symbols].map((symbol, index) =>
        this.#key(symbol, undefined, (cursor, shifted) => this.#write(cursor, index + 1, shifted)),
      );
      fill(
        byId("keypad"),
        ...digits,
        this.#key("⌫", "Erase", (cursor) => this.#backspace(cursor)),
      );
    }
    this.#grid?.board.element.setAttribute("aria-label", `${shape} grid`);
    const { label } = notes;
    fill(byId("puzzle-name"), label && html("bdi", {}, label), html("span", { class: label && "muted" }, shape));
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#grid?.board.show(scene);
    fill(byId("board-legend"), ...legend(scene));
    this.#zoom.follow(scene);
  }

  /** @param {Layout} layout */
  #build(layout) {
    const hadFocus = byId("board").contains(document.activeElement);
    const board = new Board(layout, { numbered: true });
    const cursor = new Cursor(board, {
      onMove: (cell) => {
        this.#typed = [];
        this.#mode().point?.(cell);
        this.#zoom.reveal([cell]);
      },
      onPick: (cell, dragged) => this.#mode().pick?.(cell, dragged),
    });
    this.#grid = { board, cursor };
    this.#typed = [];
    this.#zoom.hold(board);
    if (hadFocus) {
      this.#focus();
    }
  }

  #focus() {
    this.#grid?.board.element.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event @param {{board: Board, cursor: Cursor}} grid */
  #press(event, { board, cursor }) {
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
    const typed = typedDigit(board.geometry.layout, event);
    if (typed) {
      this.#write(cursor, typed.digit, typed.shifted);
    } else if (event.key === "Backspace") {
      this.#backspace(cursor);
    } else if (event.key === "Delete") {
      mode.write(cursor.cell, 0, false);
    } else if (!cursor.press(event.key)) {
      return false;
    }
    this.#focus();
    return true;
  }

  /** @param {Cursor} cursor @param {number} digit @param {boolean} shifted */
  #write(cursor, digit, shifted) {
    const typed = [...this.#typed, cursor.cell];
    if (this.#mode().write?.(cursor.cell, digit, shifted)) {
      cursor.moveTo(cursor.cell + 1);
      this.#typed = typed;
    }
  }

  /** Erases what was typed last or, if the cursor was put here, this cell. @param {Cursor} cursor */
  #backspace(cursor) {
    const wasTyping = this.#typed.length > 0;
    this.#retype();
    if (this.#mode().write?.(cursor.cell, 0, false) && !wasTyping) {
      cursor.moveTo(cursor.cell - 1);
    }
  }

  /** Puts the cursor back on the cell that was typed last. */
  #retype() {
    const typed = this.#typed;
    const cell = typed.pop();
    if (cell !== undefined) {
      this.#grid?.cursor.moveTo(cell);
      this.#typed = typed;
    }
  }

  /** @param {string} face @param {string | undefined} name @param {(cursor: Cursor, shifted: boolean) => void} act */
  #key(face, name, act) {
    // The keyboard has these keys already, so Tab passes them by.
    const button = html("button", { type: "button", tabindex: -1, "aria-label": name }, face);
    button.addEventListener("click", (event) => this.#grid && act(this.#grid.cursor, event.shiftKey));
    return button;
  }
}
