// The web page's own values. A cell is an index into its layout's cells. A digit is 1 to N, or 0 for none.
// Marks are a mask for each cell, in which bit 0 stands for the digit 1.

interface Layout extends Api.Layout {
  index(name: string): number;
  /** For each cell, the others that share a house with it. */
  peers: Set<number>[];
}

interface Position {
  entries: number[];
  marks: number[];
}

interface Puzzle extends Position {
  layout: Layout;
  label: string;
  givens: number[];
  /** The marks that came with the puzzle, and are part of it. */
  allowed: number[];
}

type Tint = "house" | "pattern" | "second" | "wrong" | "suspect" | "open" | "same";

interface Spot {
  cell: number;
  digit: number;
}

/** All that a board shows at one time. */
interface Scene extends Partial<Position> {
  givens: number[];
  tints?: Map<number, Tint>;
  spots?: (Spot & { role: "pattern" | "placed" | "removed" })[];
  /** Each end is a candidate, or a group of them. */
  links?: { from: Spot[]; to: Spot[]; strong: boolean }[];
}

/** One of the page's three parts. The signal says when it is left. */
interface View {
  open(query: URLSearchParams, signal: AbortSignal): Promise<void>;
}

/** What the modes of the solve view share. */
interface Desk {
  catalog: Api.Catalog;
  readonly puzzle: Puzzle;
  /** Takes a changed puzzle of the same layout. */
  amend(puzzle: Puzzle): void;
  show(scene: Scene): void;
  /** Keeps the mode's place in the link. */
  remember(query: Api.Query): void;
  /** Runs work whose failure is told in words. It aborts the work before it. */
  run(work: (signal: AbortSignal) => Promise<void>): Promise<void>;
}

/** What the board is being used for. */
interface Mode {
  enter(query: URLSearchParams): void;
  /** A digit, or 0 to erase. Returns whether the cursor should move on. */
  write?(cell: number, digit: number, shifted: boolean): boolean;
  /** The cursor has come to a cell. */
  point?(cell: number): void;
  /** Returns whether the key was used. */
  press(event: KeyboardEvent): boolean;
}
