// The web page's own values. A cell is an index into its layout's cells. A digit is 1 to N, or 0 for none.
// Marks are a mask for each cell, in which bit 0 stands for the digit 1.

/** What a layout is made from, as a query or a link writes it. */
type Shape = Partial<Record<"variant" | "box" | "regions" | "symbols" | "rules", string>>;

interface Layout extends Api.Layout {
  shape: Shape;
  index(name: string): number;
  /** For each cell, the others that cannot have its digit. */
  sees: Set<number>[];
}

interface Position {
  entries: number[];
  marks: number[];
}

/** A mark stays when an entry rules it out, and is only hidden, so that erasing the entry loses nothing. */
interface Game extends Position {
  /** The candidates that the player has eliminated. A digit that is merely not pencilled is not among them. */
  removed: number[];
}

/** Text that comes with a puzzle. `unread` names the parts of its source that may state more rules. */
type Notes = Partial<Record<"label" | "author" | "prose" | "unread", string>>;

interface Puzzle extends Game {
  layout: Layout;
  notes: Notes;
  givens: number[];
  /** The marks that came with the puzzle, and are part of it. */
  allowed: number[];
  /** A map of regions that is being painted and is no jigsaw yet, or "". */
  painted: string;
}

type Tint = "house" | "pattern" | "second" | "clash" | "wrong" | "suspect" | "likeliest" | "open" | "same" | "selected";

interface Spot {
  cell: number;
  digit: number;
}

type SpotRole = "pattern" | "placed" | "removed" | "added";

/** All that a board shows at one time. */
interface Scene extends Partial<Position> {
  givens: number[];
  tints?: Map<number, Tint>;
  spots?: (Spot & { role: SpotRole })[];
  /** Each end is a candidate, or a group of them. */
  links?: { from: Spot[]; to: Spot[]; strong: boolean }[];
  /** Cells that are joined in this order. */
  path?: number[];
  /** A map of regions to show in place of the layout's walls. */
  regions?: string;
  /** What the keys write, if not the layout's digits. */
  symbols?: string;
  /** The words beside the board. The houses that they call by a number are labelled. */
  words?: string;
  /** The cells that a zoomed board scrolls to. */
  subject?: number[];
}

/** One of the page's three parts. The signal says when it is left. */
interface View {
  open(query: URLSearchParams, signal: AbortSignal): Promise<void>;
}

/** What the modes of the solve view share. */
interface Workspace {
  catalog: Api.Catalog;
  readonly puzzle: Puzzle;
  /** The step of the explanation, from 1. */
  step: number;
  /** Makes a change that Undo takes back, after those that were asked for before it. Resolves to whether it worked. */
  change(make: (puzzle: Puzzle) => Puzzle | Promise<Puzzle>): Promise<boolean>;
  /** Puts another puzzle on the board, and keeps the one that was there. */
  take(puzzle: Puzzle, query?: URLSearchParams): void;
  show(scene: Scene): void;
  focusBoard(): void;
  /** Runs work whose failure is told in words. It aborts the work before it, and so does a change. */
  run(work: (signal: AbortSignal) => Promise<void>): Promise<boolean>;
}

/** What the keyboard and the pointer do on the board. */
interface BoardInput {
  /** A digit, or 0 to erase. Returns whether the cursor should move on. */
  write?(cell: number, digit: number, shifted: boolean): boolean;
  /** The cursor has come to a cell. */
  point?(cell: number): void;
  /** A cell was clicked, or dragged over. */
  pick?(cell: number, dragged: boolean): void;
  /** Returns whether the key was used. */
  press?(event: KeyboardEvent, cell: number): boolean;
}

/** What the board is being used for. */
interface Mode extends BoardInput {
  /** The mode was chosen, or another puzzle has come. */
  enter(): void;
  /** The puzzle or its game has changed. */
  refresh(): void;
}

/** A way to change the puzzle itself. */
interface EditTool extends BoardInput {
  /** Drops any selection. */
  reset?(): void;
  /** Brings its controls up to date, and returns what it adds to the board. */
  draw?(): Partial<Scene>;
}
