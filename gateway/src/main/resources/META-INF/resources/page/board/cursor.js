// Makes a board a grid that keys and a pointer can move about in.
import { svg } from "../ui/dom.js";
import { CELL } from "./geometry.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./geometry.js" */

const WAYS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

export class Cursor {
  cell = 0;
  #ring = svg("rect", { class: "cursor", width: CELL, height: CELL, rx: 4, x: 0, y: 0, "aria-hidden": "true" });
  /** From a press on a cell until the next press. @type {{at: Point, cell: number, moved: boolean} | undefined} */
  #drag;
  #board;
  #listener;

  /** @param {Board} board @param {{onMove(cell: number): void, onPick(cell: number, dragged: boolean): void}} listener */
  constructor(board, listener) {
    const { element, squares } = board;
    this.#board = board;
    this.#listener = listener;
    element.role = "grid";
    element.tabIndex = 0;
    board.overlay.append(this.#ring);
    element.setAttribute("aria-activedescendant", "cell-0");
    for (const [cell, square] of squares.entries()) {
      square.id = `cell-${cell}`;
      square.role = "gridcell";
      square.addEventListener("pointerdown", (event) => {
        const scrolls = event.pointerType === "touch" && getComputedStyle(element).touchAction === "auto";
        this.#drag = scrolls ? undefined : { at: this.#pointOf(event), cell, moved: false };
      });
      square.addEventListener("click", () => {
        if (!this.#drag?.moved) {
          this.#pick(cell, false);
        }
      });
    }
    element.addEventListener("pointermove", (event) => event.buttons === 1 && this.#dragTo(this.#pointOf(event)));
    for (const type of ["pointerup", "pointercancel"]) {
      // After the click that may follow.
      addEventListener(type, () => setTimeout(() => (this.#drag = undefined)));
    }
    this.#place();
  }

  /** @param {number} cell */
  moveTo(cell) {
    const { element, squares } = this.#board;
    this.cell = Math.max(0, Math.min(cell, squares.length - 1));
    this.#place();
    this.#ring.classList.add("moved");
    element.setAttribute("aria-activedescendant", squares[this.cell].id);
    this.#listener.onMove(this.cell);
  }

  /** Returns whether the key was one that moves. @param {string} key */
  press(key) {
    const way = WAYS.get(key);
    if (way) {
      this.moveTo(this.#board.geometry.beside(this.cell, way));
    } else if (key === "Home" || key === "End") {
      this.moveTo(key === "Home" ? 0 : Infinity);
    } else {
      return false;
    }
    return true;
  }

  /** A fast pointer reports few places, so the way between them is walked. @param {Point} to */
  #dragTo(to) {
    const drag = this.#drag;
    if (!drag) {
      return;
    }
    const from = drag.at;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (CELL / 6));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = this.#board.geometry.cellNear({
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      });
      if (cell >= 0 && cell !== drag.cell) {
        if (!drag.moved) {
          this.#pick(drag.cell, true);
        }
        this.#pick(cell, true);
        [drag.cell, drag.moved] = [cell, true];
      }
    }
    drag.at = to;
  }

  /** @param {number} cell @param {boolean} dragged */
  #pick(cell, dragged) {
    this.moveTo(cell);
    this.#listener.onPick(cell, dragged);
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#board.element.getScreenCTM()?.inverse());
  }

  #place() {
    const { x, y } = this.#board.geometry.corner(this.cell);
    this.#ring.setAttribute("transform", `translate(${x} ${y})`);
  }
}
