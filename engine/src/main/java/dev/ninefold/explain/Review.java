package dev.ninefold.explain;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game held against its solution.
 *
 * @param position the game without its mistakes, or null if there is no solution to work towards
 */
record Review(Status status, @Nullable Position position, List<Mistake> mistakes) {
    /** A search for chains takes memory by the square of the candidates. This many is an empty 16x16. */
    private static final int MOST_CANDIDATES_ON_TRUST = 4096;

    static Review of(Game game, Solver solver) {
        Grid puzzle = game.puzzle().withoutMarks();
        Outcome outcome = solver.solve(puzzle);
        if (outcome.status() == Status.MULTIPLE && game.puzzle().hasMarks()) {
            Outcome marked = solver.solve(game.puzzle());
            if (marked.status() == Status.UNIQUE || marked.status() == Status.LIMIT) {
                puzzle = game.puzzle();
                outcome = marked;
            }
        }
        return switch (outcome.status()) {
            case UNIQUE -> against(game, puzzle, outcome.solution().orElseThrow());
            case MULTIPLE -> onTrust(game, solver);
            case NONE, INVALID, LIMIT -> new Review(outcome.status(), null, List.of());
        };
    }

    /** With several solutions no one entry is the wrong one, so all are taken as they stand if they lead to any. */
    private static Review onTrust(Game game, Solver solver) {
        Grid played = game.puzzle();
        for (int cell = 0; cell < played.layout().cellCount(); cell++) {
            if (entry(game, cell) != 0) {
                played = played.with(cell, entry(game, cell));
            }
        }
        Position position = Position.of(played);
        int candidates = IntStream.range(0, played.layout().cellCount())
                .map(cell -> Integer.bitCount(position.candidates(cell)))
                .sum();
        boolean usable = candidates <= MOST_CANDIDATES_ON_TRUST
                && solver.solve(played).solution().isPresent();
        return new Review(Status.MULTIPLE, usable ? position : null, List.of());
    }

    private static Review against(Game game, Grid puzzle, Grid solution) {
        Position position = Position.ofProper(puzzle);
        Words words = new Words(position, game.symbols());
        List<Mistake> mistakes = new ArrayList<>();
        // What a wrong entry took from the marks around it is no second mistake, and comes back with the entry gone.
        int[] excused = new int[puzzle.layout().cellCount()];
        for (int cell = 0; cell < excused.length; cell++) {
            int digit = entry(game, cell);
            if (digit == solution.digit(cell)) {
                position.place(cell, digit);
            } else if (digit != 0) {
                mistakes.add(wrongEntry(game, new Candidate(cell, digit), words));
                excused[cell] = -1;
                for (int peer : puzzle.layout().peers(cell)) {
                    excused[peer] |= 1 << (digit - 1);
                }
            }
        }
        for (int cell = 0; cell < excused.length; cell++) {
            for (Candidate candidate : words.candidates(cell)) {
                if (((game.puzzle().allowed(cell) | excused[cell]) >> (candidate.digit() - 1) & 1) != 0) {
                    continue;
                }
                if (candidate.digit() == solution.digit(cell)) {
                    mistakes.add(removed(candidate, words));
                } else {
                    position.eliminate(cell, candidate.digit());
                }
            }
        }
        return new Review(Status.UNIQUE, position, mistakes);
    }

    private static int entry(Game game, int cell) {
        return game.puzzle().digit(cell) == 0 ? game.entries().digit(cell) : 0;
    }

    private static Mistake wrongEntry(Game game, Candidate entry, Words words) {
        String cell = words.cell(entry.cell());
        String digit = words.digit(entry.digit());
        String clash = IntStream.of(game.puzzle().layout().peers(entry.cell()))
                .filter(peer -> game.puzzle().digit(peer) == entry.digit() || entry(game, peer) == entry.digit())
                .mapToObj(peer -> ": it sees the " + digit + " in " + words.cell(peer))
                .findFirst()
                .orElse("");
        return new Mistake(
                Mistake.Kind.WRONG_ENTRY,
                entry,
                "The " + digit + " in " + cell + " is wrong" + clash + ". Take it out.",
                "The digit in " + cell + " is wrong. Take it out.");
    }

    private static Mistake removed(Candidate candidate, Words words) {
        String cell = words.cell(candidate.cell());
        return new Mistake(
                Mistake.Kind.REMOVED_CANDIDATE,
                candidate,
                "The candidate " + words.digit(candidate.digit()) + " is missing from " + cell + ". Put it back.",
                "A candidate is missing from " + cell + ". Work out its marks again.");
    }
}
