// Where a layout's cells and marks are drawn. The layers of a cube stand in a square.

/** The side of a cell. */
export const CELL = 60;

const BETWEEN_LAYERS = 30;
const LAYER_NAME = 72;

/** Where in a cell its pencil marks stand: all of it, or clear of dots and outlines, or also of a sum in the corner. */
const MARK_AREAS = {
  plain: { left: 3, top: 3, width: 54, height: 54 },
  ruled: { left: 8, top: 8, width: 44, height: 44 },
  labelled: { left: 8, top: 17, width: 44, height: 37 },
};

/** A drag enters a cell only this near its middle, so that it can pass a corner on its way to a diagonal neighbour. */
const REACH = 0.44 * CELL;

/** @typedef {{x: number, y: number}} Point */

export class Geometry {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.across = Math.ceil(Math.sqrt(layout.layers));
    this.headroom = layout.layers > 1 ? LAYER_NAME : 0;
    this.cellsAcross = this.across * layout.side;
    const { bounds, decorations } = layout.drawing;
    /** With any clues outside the frame. */
    this.bounds = {
      left: bounds.left * CELL,
      top: bounds.top * CELL,
      right: this.layerCorner(this.across - 1).x + bounds.right * CELL,
      bottom: this.layerCorner(layout.layers - 1).y + bounds.bottom * CELL,
    };
    const inCorner = (/** @type {number} */ at) => at > 0 && at % 1 > 0.05 && at % 1 < 0.4;
    const labelled = decorations.some(({ mark }) => mark.text && inCorner(mark.points[0].y));
    this.markArea = MARK_AREAS[labelled ? "labelled" : decorations.length > 0 ? "ruled" : "plain"];
    const { width, height } = this.markArea;
    this.markSize = Math.min(width / Math.max(3, layout.marks.columns), height / Math.max(3, layout.marks.rows));
    this.markFont = Math.min(14, 0.95 * this.markSize);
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

  /** @param {number} cell @returns {Point} */
  centre(cell) {
    const { x, y } = this.corner(cell);
    return { x: x + CELL / 2, y: y + CELL / 2 };
  }

  /** The cell whose middle is near a point, or -1. @param {Point} point */
  cellNear(point) {
    return this.squares.findIndex((_, cell) => {
      const { x, y } = this.centre(cell);
      return Math.hypot(x - point.x, y - point.y) < REACH;
    });
  }

  /** The middle of a pencil mark. @param {Spot} spot @returns {Point} */
  mark({ cell, digit }) {
    const { rows, columns } = this.layout.marks;
    const { left, top, width, height } = this.markArea;
    const { x, y } = this.corner(cell);
    return {
      x: x + left + (width * (((digit - 1) % columns) + 0.5)) / columns,
      y: y + top + (height * (Math.floor((digit - 1) / columns) + 0.5)) / rows,
    };
  }

  /** The nearest cell in a direction, over any gap, or else the same cell. @param {number} cell @param {Point} way */
  beside(cell, way) {
    const from = this.squares[cell];
    for (let far = 1; far < this.cellsAcross; far++) {
      const found = this.squares.findIndex(({ x, y }) => x === from.x + far * way.x && y === from.y + far * way.y);
      if (found >= 0) {
        return found;
      }
    }
    return cell;
  }
}
