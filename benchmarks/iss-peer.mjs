// The peer of `benchmarks/run rules` and `kinds`: node iss-peer.mjs FOLDER, where FOLDER holds Interactive Sudoku Solver.
// For each line of input, a puzzle in that solver's notation, it prints how many solutions it found, two at most, and
// the milliseconds that building the solver and searching took. Parsing is not timed.
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const load = (file) => import(pathToFileURL(join(resolve(process.argv[2]), "js", file)));
const { SudokuParser } = await load("sudoku_parser.js");
const { SudokuBuilder } = await load("solver/sudoku_builder.js");

for await (const line of createInterface({ input: process.stdin })) {
  const puzzle = SudokuBuilder.resolveConstraint(SudokuParser.parseText(line));
  const start = performance.now();
  const solutions = SudokuBuilder.build(puzzle).countSolutions(2);
  console.log(solutions, performance.now() - start);
}
