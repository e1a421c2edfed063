/**
 * All of Sudoku: grids, solving, checking, grading, explaining and generating. Start with {@link dev.ninefold.Sudoku}.
 */
module dev.ninefold.engine {
    requires static transitive org.jspecify;
    // Only the vector path needs it, and the answers are the same without.
    requires static jdk.incubator.vector;

    exports dev.ninefold;
    exports dev.ninefold.check;
    exports dev.ninefold.explain;
    exports dev.ninefold.generate;
    exports dev.ninefold.grade;
    exports dev.ninefold.grid;
    exports dev.ninefold.logic;
    exports dev.ninefold.solve;
    exports dev.ninefold.symmetry;
    exports dev.ninefold.textbook;
    exports dev.ninefold.textbook.csp;
}
