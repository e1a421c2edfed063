// Draws scenes on a board of any layout.
import { bit, digitsIn } from "../puzzle/marks.js";
import { fill, svg } from "../ui/dom.js";
import { chain } from "./arrows.js";
import { decorations } from "./decorations.js";
import { CELL, Geometry } from "./geometry.js";
import { layerNames, namedHouses, numbers } from "./labels.js";
import { lines } from "./lines.js";

/** @import { Point } from "./geometry.js" */

const EDGE = 4;

const layer = () => svg("g", { "aria-hidden": "true" });

export class Board {
  /** For what stands over the scene and under the numbers. */
  overlay = layer();
  /** The room for the numbers of rows and columns. */
  margin = EDGE;
  #underLines = layer();
  #tints = layer();
  #lines = layer();
  #overLines = layer();
  #links = layer();
  #writing = layer();
  #columnNumbers = layer();
  #rowNumbers = layer();
  #corner = layer();
  #houseNames = layer();
  #numbered;

  /** @param {Layout} layout @param {{name?: string, numbered?: boolean}} options */
  constructor(layout, { name, numbered = false }) {
    this.geometry = new Geometry(layout);
    this.#numbered = numbered;
    /** One for each cell. */
    this.squares = layout.cells.map((_, cell) => svg("rect", this.#square(cell)));
    const rows = Map.groupBy(this.squares, (_, index) => `${layout.cells[index].layer} ${layout.cells[index].row}`);
    this.element = svg(
      "svg",
      { class: "board", role: "img", "aria-label": name },
      ...[...rows.values()].map((squares) => svg("g", { role: "row" }, ...squares)),
      this.#underLines,
      this.#tints,
      this.#lines,
      this.#overLines,
      this.#links,
      this.#writing,
      this.overlay,
      this.#columnNumbers,
      this.#rowNumbers,
      this.#corner,
      this.#houseNames,
    );
    this.redraw(layout);
  }

  /** Takes another layout of the same cells. @param {Layout} layout */
  redraw(layout) {
    const geometry = new Geometry(layout);
    const { left, top, right, bottom } = geometry.bounds;
    const margin = this.#numbered ? Math.max(14, Math.min(36, (right - left) / 24)) : EDGE;
    [this.geometry, this.margin] = [geometry, margin];
    const viewBox = [left - margin, top - margin, right - left + margin + EDGE, bottom - top + margin + EDGE];
    this.element.setAttribute("viewBox", viewBox.join(" "));
    this.element.classList.toggle("ruled", layout.drawing.decorations.length > 0);
    for (const [cell, square] of this.squares.entries()) {
      square.setAttribute("class", `square shade-${layout.cells[cell].shade}`);
    }
    fill(this.#underLines, decorations(layout, false), layerNames(geometry));
    fill(this.#overLines, decorations(layout, true));
    if (this.#numbered) {
      const corner = { x: left - margin, y: top - margin, width: margin - 3, height: margin - 3 };
      fill(this.#columnNumbers, numbers(geometry, "x", margin));
      fill(this.#rowNumbers, numbers(geometry, "y", margin));
      fill(this.#corner, svg("g", { class: "numbers" }, svg("rect", corner)));
    }
  }

  /** Keeps the numbers at the edges of a frame that has scrolled this far. @param {Point} scrolled */
  pinNumbers({ x, y }) {
    this.#columnNumbers.setAttribute("transform", `translate(0 ${y})`);
    this.#rowNumbers.setAttribute("transform", `translate(${x} 0)`);
    this.#corner.setAttribute("transform", `translate(${x} ${y})`);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { geometry } = this;
    const { tints = [], regions = "", path = [] } = scene;
    fill(
      this.#tints,
      ...[...regions].flatMap((region, cell) => (region === "." ? [] : this.#region(cell, region))),
      ...[...tints].map(([cell, tint]) => svg("rect", { ...this.#square(cell), class: `tint ${tint}` })),
    );
    fill(this.#lines, ...lines(geometry, regions));
    const points = path.map((cell) => geometry.centre(cell)).map(({ x, y }) => `${x},${y}`);
    fill(
      this.#links,
      ...chain(geometry, scene.links ?? []),
      path.length > 0 && svg("polyline", { class: "path", points: points.join(" ") }),
      path.length > 0 && svg("polyline", { class: "path start", points: `${points[0]} ${points[0]}` }),
    );
    fill(this.#houseNames, ...namedHouses(geometry, scene.words ?? "", 0.62 * this.margin));
    const spots = Map.groupBy(scene.spots ?? [], (spot) => spot.cell);
    fill(
      this.#writing,

      ...this.squares.flatMap((_, cell) => this.#write(scene, cell, spots.get(cell) ?? [])),
    );
  }

  /** @param {number} cell */
  #square(cell) {
    return { ...this.geometry.corner(cell), width: CELL, height: CELL };
  }

  /** @param {number} cell @param {string} region */
  #region(cell, region) {
    const { x, y } = this.geometry.corner(cell);
    return [
      svg("rect", { ...this.#square(cell), class: "region", fill: regionColour(region) }),
      svg("text", { x: x + CELL - 10, y: y + CELL - 11, class: "region-name" }, region),
    ];
  }

  /** @param {Scene} scene @param {number} cell @param {NonNullable<Scene["spots"]>} spots */
  #write(scene, cell, spots) {
    const { geometry } = this;
    const { symbols, cells } = geometry.layout;
    // With no marks around it, a digit that is being placed can fill its cell.
    const placed = scene.marks?.[cell] ? undefined : spots.find(({ role }) => role === "placed" || role === "added");
    const written = scene.givens[cell] || placed?.digit || scene.entries?.[cell];
    const tint = scene.tints?.get(cell);
    const state = tint && ["clash", "wrong", "suspect", "likeliest", "selected"].includes(tint) ? `, ${tint}` : "";
    const region = scene.regions ? `, region ${scene.regions[cell]}` : "";
    const describe = (/** @type {string} */ words) =>
      this.squares[cell].setAttribute("aria-label", `${cells[cell].name}: ${words}${state}${region}`);
    if (written) {
      const kind = scene.givens[cell] ? "given" : (placed?.role ?? "entry");
      describe(`${kind} ${symbols[written - 1]}`);
      return [svg("text", { ...geometry.centre(cell), class: `digit ${kind} ${tint ?? ""}` }, symbols[written - 1])];
    }
    const digits = digitsIn(spots.reduce((mask, spot) => mask | bit(spot.digit), scene.marks?.[cell] ?? 0));
    describe(digits.length > 0 ? `marks ${digits.map((digit) => symbols[digit - 1]).join(" ")}` : "empty");
    return digits.flatMap((digit) => {
      const { x, y } = geometry.mark({ cell, digit });
      const role = spots.findLast((spot) => spot.digit === digit)?.role;
      const font = geometry.markFont;
      const mark = svg("text", { x, y, class: `mark ${role ?? ""}`, "font-size": font }, symbols[digit - 1]);
      return role ? [spotShape(role, x, y, 0.62 * font), mark] : [mark];
    });
  }
}

/** Hues that follow each other by the golden angle stay far apart. @param {string} region its symbol */
export function regionColour(region) {
  return `hsl(${Math.round(137.5 * (Number.parseInt(region, 36) || 0)) % 360} 75% 60%)`;
}

/** An elimination is square, so that colour is not all that tells it apart. @param {string} role @param {number} x @param {number} y @param {number} r */
function spotShape(role, x, y, r) {
  const rx = role === "removed" ? r / 3 : r;
  return svg("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx, class: `spot ${role}` });
}
