// The tool that types givens.
import { byId } from "../ui/dom.js";

/** The game goes on, without the entries in those cells. @param {Puzzle} puzzle @param {Spot[]} spots @returns {Puzzle} */
export function withGivens(puzzle, spots) {
  const [givens, allowed, entries, marks] = [puzzle.givens, puzzle.allowed, puzzle.entries, puzzle.marks].map(
    (each) => [...each],
  );
  for (const { cell, digit } of spots) {
    marks[cell] = allowed[cell] ? 0 : marks[cell];
    entries[cell] = digit ? 0 : entries[cell];
    givens[cell] = digit;
    allowed[cell] = 0;
  }
  return { ...puzzle, givens, allowed, entries, marks };
}

/** @param {Workspace} workspace @returns {EditTool} */
export function givensTool(workspace) {
  byId("clear-givens").addEventListener("click", () =>
    workspace.change((puzzle) =>
      withGivens(
        puzzle,
        puzzle.givens.map((_, cell) => ({ cell, digit: 0 })),
      ),
    ),
  );
  return {
    write(cell, digit) {
      workspace.change((puzzle) => withGivens(puzzle, [{ cell, digit }]));
      return true;
    },
  };
}
