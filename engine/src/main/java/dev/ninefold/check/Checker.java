package dev.ninefold.check;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.dig.OtherSolutions;
import java.util.ArrayList;
import java.util.List;

/**
 * Says whether a puzzle is proper and, if it is not, why. It works on any layout, counts marks and rules as part of the
 * puzzle, and always gives the same puzzle the same diagnosis.
 *
 * <p>A step of its {@link Budget} is one guess. The search that settles the status may take them all. Each of the
 * searches that explain it may take one cell's share; where that is too little, the explanation is less sharp but still
 * true. Threads may share a checker.
 */
public final class Checker {
    private final Budget budget;

    /** With a budget of {@link Solver#DEFAULT_MAX_STEPS}. */
    public Checker() {
        this(Budget.of(Solver.DEFAULT_MAX_STEPS));
    }

    public Checker(Budget budget) {
        this.budget = budget;
    }

    /** Diagnoses any grid, however damaged. */
    public Diagnosis check(Grid puzzle) {
        List<Grid> solutions = new ArrayList<>();
        Status status = new Solver(budget).enumerate(puzzle, 2, solutions::add).status();
        WhatIfSolver whatIf = new WhatIfSolver(puzzle, budget);
        return switch (status) {
            case UNIQUE -> proper(puzzle, whatIf);
            case MULTIPLE -> new AmbiguityAnalysis(puzzle, solutions.getFirst(), whatIf).diagnose(solutions.getLast());
            case NONE -> new ContradictionSearch(puzzle, whatIf).diagnose();
            case INVALID -> new Diagnosis.Clashing(puzzle.clashes(), puzzle.brokenRules());
            case LIMIT -> new Diagnosis.Undecided();
        };
    }

    private static Diagnosis proper(Grid puzzle, WhatIfSolver whatIf) {
        List<Integer> spare = new ArrayList<>();
        List<Integer> hard = new ArrayList<>();
        for (int cell : WhatIfSolver.filled(puzzle)) {
            Status others = whatIf.quick
                    .count(OtherSolutions.of(puzzle, cell, puzzle.digit(cell)), 1)
                    .status();
            if (others == Status.NONE) {
                spare.add(cell);
            } else if (others == Status.LIMIT) {
                hard.add(cell);
            }
        }
        // One spare given settles minimality, so the long searches stop at the first, or at one that fails.
        while (spare.isEmpty() && !hard.isEmpty()) {
            int cell = hard.getLast();
            Status others = whatIf.thorough
                    .count(OtherSolutions.of(puzzle, cell, puzzle.digit(cell)), 1)
                    .status();
            if (others == Status.LIMIT) {
                break;
            } else if (others == Status.NONE) {
                spare.add(cell);
            }
            hard.removeLast();
        }
        return new Diagnosis.Proper(spare, hard.isEmpty());
    }
}
