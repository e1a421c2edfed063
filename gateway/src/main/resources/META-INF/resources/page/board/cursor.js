// Makes a board a grid that keys and a pointer can move about in.
import { scrollWithin, svg } from "../ui/dom.js";
import { CELL } from "./geometry.js";

/** @import { Board } from "./board.js" */

const WAYS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

export class Cursor {
  cell = 0;
  #ring = svg("rect", { class: "cursor", width: CELL, height: CELL, rx: 4, x: 0, y: 0, "aria-hidden": "true" });
  #board;
  #onMove;

  /** @param {Board} board @param {(cell: number) => void} onMove */
  constructor(board, onMove) {
    this.#board = board;
    this.#onMove = onMove;
    board.element.role = "grid";
    board.element.tabIndex = 0;
    board.element.append(this.#ring);
    board.element.setAttribute("aria-activedescendant", "cell-0");
    for (const [cell, square] of board.squares.entries()) {
      square.id = `cell-${cell}`;
      square.role = "gridcell";
      square.addEventListener("click", () => this.moveTo(cell));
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
    scrollWithin(element.parentElement ?? element, squares[this.cell]);
    this.#onMove(this.cell);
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

  #place() {
    const { x, y } = this.#board.geometry.corner(this.cell);
    this.#ring.setAttribute("transform", `translate(${x} ${y})`);
  }
}
