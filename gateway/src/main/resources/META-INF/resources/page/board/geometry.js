// Where a layout's cells and marks are drawn. The layers of a cube stand in a square.

/** The side of a cell. */
export const CELL = 60;

const BETWEEN_LAYERS = 30;
const LAYER_NAME = 72;
const MARK_INSET = 3;

/** @typedef {{x: number, y: number}} Point */

export class Geometry {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.across = Math.ceil(Math.sqrt(layout.layers));
    this.headroom = layout.layers > 1 ? LAYER_NAME : 0;
    const last = this.layerCorner(layout.layers - 1);
    this.width = this.layerCorner(this.across - 1).x + layout.side * CELL;
    this.height = last.y + layout.side * CELL;
    this.markSize = (CELL - 2 * MARK_INSET) / Math.max(3, layout.marks.columns);
    /** Rows and columns counted on across the layers, as they stand on the screen. */
    this.squares = layout.cells.map(({ layer, row, column }) => ({
      x: (layer % this.across) * layout.side + column,
      y: Math.floor(layer / this.across) * layout.side + row,
    }));
  }

  /** @param {number} layer @returns {Point} */
  layerCorner(layer) {
    const side = this.layout.side * CELL;
    return {
      x: (layer % this.across) * (side + BETWEEN_LAYERS),
      y: Math.floor(layer / this.across) * (side + this.headroom) + this.headroom,
    };
  }

  /** @param {number} cell @returns {Point} */
  corner(cell) {
    const { layer, row, column } = this.layout.cells[cell];
    const { x, y } = this.layerCorner(layer);
    return { x: x + column * CELL, y: y + row * CELL };
  }

  /** The middle of a pencil mark. @param {Spot} spot @returns {Point} */
  mark({ cell, digit }) {
    const { rows, columns } = this.layout.marks;
    const { x, y } = this.corner(cell);
    const room = CELL - 2 * MARK_INSET;
    return {
      x: x + MARK_INSET + (room * (((digit - 1) % columns) + 0.5)) / columns,
      y: y + MARK_INSET + (room * (Math.floor((digit - 1) / columns) + 0.5)) / rows,
    };
  }

  /** The nearest cell in a direction, over any gap, or else the same cell. @param {number} cell @param {Point} way */
  beside(cell, way) {
    const from = this.squares[cell];
    for (let far = 1; far < this.across * this.layout.side; far++) {
      const found = this.squares.findIndex(({ x, y }) => x === from.x + far * way.x && y === from.y + far * way.y);
      if (found >= 0) {
        return found;
      }
    }
    return cell;
  }
}
