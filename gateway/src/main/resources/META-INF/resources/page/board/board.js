// Draws scenes on a board of any layout.
import { fill, svg } from "../ui/dom.js";
import { chain } from "./arrows.js";
import { CELL, Geometry } from "./geometry.js";
import { captions, lines } from "./lines.js";
import { bit, digitsIn } from "./marks.js";

const EDGE = 4;

export class Board {
  #tints = svg("g", { "aria-hidden": "true" });
  #links = svg("g", { "aria-hidden": "true" });
  #writing = svg("g", { "aria-hidden": "true" });

  /** @param {Layout} layout @param {{name: string, numbered?: boolean}} options */
  constructor(layout, { name, numbered = false }) {
    const geometry = new Geometry(layout);
    this.geometry = geometry;
    /** One for each cell. */
    this.squares = layout.cells.map((cell, index) =>
      svg("rect", { ...geometry.corner(index), width: CELL, height: CELL, class: `square shade-${cell.shade}` }),
    );
    const rows = Map.groupBy(this.squares, (_, index) => `${layout.cells[index].layer} ${layout.cells[index].row}`);
    const margin = numbered && layout.layers === 1 ? Math.max(14, geometry.width / 27) : EDGE;
    this.element = svg(
      "svg",
      {
        class: "board",
        role: "img",
        "aria-label": name,
        viewBox: `${-margin} ${-margin} ${geometry.width + margin + EDGE} ${geometry.height + margin + EDGE}`,
      },
      ...[...rows.values()].map((squares) => svg("g", { role: "row" }, ...squares)),
      this.#tints,
      lines(geometry),
      numbered && captions(geometry, margin),
      this.#links,
      this.#writing,
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const { geometry } = this;
    fill(
      this.#tints,
      ...[...(scene.tints ?? [])].map(([cell, tint]) =>
        svg("rect", { ...geometry.corner(cell), width: CELL, height: CELL, class: `tint ${tint}` }),
      ),
    );
    fill(this.#links, ...chain(geometry, scene.links ?? []));
    const spots = Map.groupBy(scene.spots ?? [], (spot) => spot.cell);
    fill(this.#writing, ...this.squares.flatMap((_, cell) => this.#write(scene, cell, spots.get(cell) ?? [])));
  }

  /** @param {Scene} scene @param {number} cell @param {NonNullable<Scene["spots"]>} spots */
  #write(scene, cell, spots) {
    const { geometry } = this;
    const { symbols, cells } = geometry.layout;
    // With no marks around it, a digit that is being placed can fill its cell.
    const placed = !scene.marks?.[cell] && spots.find((spot) => spot.role === "placed")?.digit;
    const written = scene.givens[cell] || scene.entries?.[cell] || placed;
    const tint = scene.tints?.get(cell);
    const describe = (/** @type {string} */ words) =>
      this.squares[cell].setAttribute(
        "aria-label",
        `${cells[cell].name}: ${words}${tint === "wrong" ? ", wrong" : ""}`,
      );
    if (written) {
      const kind = scene.givens[cell] ? "given" : placed ? "placed" : "entry";
      const { x, y } = geometry.corner(cell);
      describe(`${kind} ${symbols[written - 1]}`);
      const classes = `digit ${kind} ${tint ?? ""}`;
      return [svg("text", { x: x + CELL / 2, y: y + CELL / 2, class: classes }, symbols[written - 1])];
    }
    const digits = digitsIn(spots.reduce((mask, spot) => mask | bit(spot.digit), scene.marks?.[cell] ?? 0));
    describe(digits.length > 0 ? `marks ${digits.map((digit) => symbols[digit - 1]).join(" ")}` : "empty");
    return digits.flatMap((digit) => {
      const { x, y } = geometry.mark({ cell, digit });
      const role = spots.findLast((spot) => spot.digit === digit)?.role;
      const size = geometry.markSize;
      const mark = svg("text", { x, y, class: `mark ${role ?? ""}`, "font-size": size * 0.74 }, symbols[digit - 1]);
      return role ? [spotShape(role, x, y, size / 2), mark] : [mark];
    });
  }
}

/** An elimination is square, so that colour is not all that tells it apart. @param {string} role @param {number} x @param {number} y @param {number} r */
function spotShape(role, x, y, r) {
  const side = 1.9 * r;
  const rx = role === "removed" ? r / 3 : r;
  return svg("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, rx, class: `spot ${role}` });
}
