// Moves the cursor as a text field would: on after a digit, and back with Backspace and Undo.
import { paintedMap } from "../puzzle/shapes.js";

export class Typing {
  /** The cells that were typed in a row. @type {number[]} */
  #trail = [];
  #cursor;
  #write;

  /** @param {import("../board/cursor.js").Cursor} cursor @param {NonNullable<BoardInput["write"]>} write */
  constructor(cursor, write) {
    this.#cursor = cursor;
    this.#write = write;
  }

  /** What is typed next does not go on from what was typed last. */
  interrupt() {
    this.#trail = [];
  }

  /** @param {number} digit @param {boolean} shifted */
  type(digit, shifted) {
    const { cell } = this.#cursor;
    if (this.#write(cell, digit, shifted)) {
      this.#moveTo(cell + 1, [...this.#trail, cell]);
    }
  }

  /** Erases what was typed last or, if the cursor was put here, this cell. */
  backspace() {
    const last = this.#trail.at(-1);
    if (last !== undefined) {
      this.#moveTo(last, this.#trail.slice(0, -1));
    }
    if (this.#write(this.#cursor.cell, 0, false) && last === undefined) {
      this.#cursor.moveTo(this.#cursor.cell - 1);
    }
  }

  /** Goes to the cell that an Undo (-1) or a Redo (1) changed, if it is only one. @param {Puzzle} before @param {Puzzle} after @param {-1 | 1} way */
  follow(before, after, way) {
    const typed = differing(before, after, (puzzle) => [puzzle.givens, paintedMap(puzzle)]);
    const cells = typed.length > 0 ? typed : differing(before, after, (puzzle) => [puzzle.entries, puzzle.marks]);
    if (cells.length !== 1) {
      this.interrupt();
      return;
    }
    const [cell] = cells;
    const earlier = this.#trail.filter((other) => other < cell);
    if (way > 0 && typed.length > 0) {
      this.#moveTo(cell + 1, [...earlier, cell]);
    } else {
      this.#moveTo(cell, earlier);
    }
  }

  /** @param {number} cell @param {number[]} trail */
  #moveTo(cell, trail) {
    this.#cursor.moveTo(cell);
    this.#trail = trail;
  }
}

/** @param {Puzzle} before @param {Puzzle} after @param {(puzzle: Puzzle) => ArrayLike<unknown>[]} parts each with a value a cell */
function differing(before, after, parts) {
  const [old, now] = [parts(before), parts(after)];
  return [...after.givens.keys()].filter((cell) => old.some((part, index) => part[cell] !== now[index][cell]));
}
