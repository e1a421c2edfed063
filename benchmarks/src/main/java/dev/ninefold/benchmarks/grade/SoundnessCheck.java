package dev.ninefold.benchmarks.grade;

import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Solves seeded minimal puzzles by steps alone: all in the scale's order, and a share in the slower teaching order too.
 * A candidate never comes back, so a path that ends in the solution has never removed a digit of it or placed a wrong
 * one.
 */
public final class SoundnessCheck {
    private static final int SEED_CELLS = 11;
    private static final int TEACHING_EVERY = 10;
    private static final int PROGRESS_EVERY = 50_000;

    private final Map<Technique, Long> uses = new EnumMap<>(Technique.class);
    private final Solver solver = new Solver();
    private final Random random = new Random(1);
    private final List<Integer> cells =
            new ArrayList<>(IntStream.range(0, 81).boxed().toList());

    private SoundnessCheck() {}

    public static void main(String[] arguments) {
        new SoundnessCheck().run(arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000_000);
    }

    private void run(int puzzles) {
        Budget budget = Budget.of(Grader.DEFAULT_MAX_STEPS);
        Reasoner scale = new Reasoner(Order.SCALE, budget);
        Reasoner teaching = new Reasoner(Order.TEACHING, budget);
        for (int done = 1; done <= puzzles; done++) {
            Grid solution = solution();
            Grid puzzle = dig(solution);
            check(scale, puzzle, solution);
            if (done % TEACHING_EVERY == 0) {
                check(teaching, puzzle, solution);
            }
            if (done % PROGRESS_EVERY == 0) {
                System.err.printf("%,d so far%n", done);
            }
        }
        uses.forEach((technique, count) -> System.out.printf("%-28s %,12d%n", technique, count));
        long steps = uses.values().stream().mapToLong(Long::longValue).sum();
        System.out.printf("%,d puzzles solved in %,d steps, none wrong%n", puzzles, steps);
    }

    private void check(Reasoner reasoner, Grid puzzle, Grid solution) {
        Position position = Position.ofProper(puzzle);
        reasoner.renewBudget();
        while (position.blanks() > 0) {
            Move move = reasoner.advance(position, Rating.MAX)
                    .orElseThrow(() -> new IllegalStateException("the steps ran out on " + puzzle));
            uses.merge(move.technique(), 1L, Long::sum);
        }
        if (!position.toGrid().equals(solution)) {
            throw new IllegalStateException("a step was wrong on " + puzzle);
        }
    }

    private Grid solution() {
        Optional<Grid> solution = Optional.empty();
        while (solution.isEmpty()) {
            byte[] seedCells = new byte[cells.size()];
            for (int i = 0; i < SEED_CELLS; i++) {
                seedCells[random.nextInt(seedCells.length)] = (byte) (1 + i % 9);
            }
            solution = solver.solve(Grid.of(Layout.classic(), seedCells)).solution();
        }
        return solution.get();
    }

    private Grid dig(Grid solution) {
        Collections.shuffle(cells, random);
        Grid puzzle = solution;
        for (int cell : cells) {
            Grid fewer = puzzle.with(cell, 0);
            if (solver.count(fewer, 2).status() == Status.UNIQUE) {
                puzzle = fewer;
            }
        }
        return puzzle;
    }
}
