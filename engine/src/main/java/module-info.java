/**
 * All of Sudoku: grids, solving, checking, grading, explaining and generating. Start with {@link dev.ninefold.Sudoku}.
 */
module dev.ninefold.engine {
    // The vector module is read only at run time, if it is there. To require it would make every user's compiler warn.
    requires static transitive org.jspecify;

    exports dev.ninefold;
    exports dev.ninefold.check;
    exports dev.ninefold.explain;
    exports dev.ninefold.generate;
    exports dev.ninefold.grade;
    exports dev.ninefold.grid;
    exports dev.ninefold.grid.decoration;
    exports dev.ninefold.logic;
    exports dev.ninefold.solve;
    exports dev.ninefold.symmetry;
    exports dev.ninefold.textbook;
    exports dev.ninefold.textbook.csp;
}
