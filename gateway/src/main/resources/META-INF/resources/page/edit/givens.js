// The tool that types givens.

/** The game goes on, without what stood in those cells. @param {Puzzle} puzzle @param {Spot[]} spots @returns {Puzzle} */
export function withGivens(puzzle, spots) {
  const [givens, allowed, entries, marks] = [puzzle.givens, puzzle.allowed, puzzle.entries, puzzle.marks].map(
    (each) => [...each],
  );
  for (const { cell, digit } of spots) {
    if (digit || allowed[cell]) {
      marks[cell] = 0;
    }
    entries[cell] = digit ? 0 : entries[cell];
    givens[cell] = digit;
    allowed[cell] = 0;
  }
  return { ...puzzle, givens, allowed, entries, marks };
}

/** @param {Workspace} workspace @returns {EditTool} */
export function givensTool(workspace) {
  return {
    write(cell, digit) {
      workspace.change((puzzle) => withGivens(puzzle, [{ cell, digit }]));
      return true;
    },
  };
}
