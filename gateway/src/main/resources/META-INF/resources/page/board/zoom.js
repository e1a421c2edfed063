// Enlarges a board in a frame that scrolls, until its pencil marks can be read.
import { fill, scrollWithin } from "../ui/dom.js";

/** @import { Board } from "./board.js" */

/** Font sizes of a pencil mark, in pixels: the least that can be read, and that of a zoomed board. */
const LEGIBLE = 6.5;
const ZOOMED = 11;

export class Zoom {
  /** @type {Board | undefined} */
  #board;
  /** Once the button has been used on a board, it alone decides. */
  #chosen = false;
  /** @type {number[]} */
  #subject = [];
  #frame;
  #button;

  /** @param {HTMLElement} frame @param {HTMLElement} button */
  constructor(frame, button) {
    this.#frame = frame;
    this.#button = button;
    button.addEventListener("click", () => {
      this.#chosen = true;
      this.#set(!frame.classList.contains("zoomed"));
    });
    frame.addEventListener("scroll", () => this.#pinNumbers());
  }

  /** @param {Board} board */
  hold(board) {
    fill(this.#frame, board.element);
    this.#board = board;
    this.#chosen = false;
    this.#subject = [];
    this.#frame.classList.toggle("large", board.geometry.cellsAcross > 9);
    this.#set(false);
  }

  /** Zooms in on marks that are too small, and scrolls to what the scene is about. @param {Scene} scene */
  follow({ marks, subject }) {
    const board = this.#board;
    if (board && !this.#chosen && marks?.some(Boolean) && board.geometry.markFont * this.#scale() < LEGIBLE) {
      this.#set(true);
    }
    if (subject) {
      this.reveal(subject);
    }
  }

  /** @param {number[]} cells */
  reveal(cells) {
    const board = this.#board;
    this.#subject = cells;
    if (board && cells.length > 0) {
      const squares = cells.map((cell) => board.squares[cell]);
      // If they do not all fit, the first matters most.
      scrollWithin(this.#frame, squares, board.margin * this.#scale());
      scrollWithin(this.#frame, squares.slice(0, 1), board.margin * this.#scale());
    }
  }

  /** @param {boolean} on */
  #set(on) {
    const board = this.#board;
    if (board) {
      const width = (board.element.viewBox.baseVal.width * ZOOMED) / board.geometry.markFont;
      this.#frame.style.setProperty("--zoomed-width", `${width}px`);
    }
    this.#frame.classList.toggle("zoomed", on);
    this.#button.ariaPressed = String(on);
    this.reveal(this.#subject);
    this.#pinNumbers();
  }

  /** Pixels to a unit of the drawing. */
  #scale() {
    return this.#board?.element.getScreenCTM()?.a || 1;
  }

  #pinNumbers() {
    this.#board?.pinNumbers({ x: this.#frame.scrollLeft / this.#scale(), y: this.#frame.scrollTop / this.#scale() });
  }
}
