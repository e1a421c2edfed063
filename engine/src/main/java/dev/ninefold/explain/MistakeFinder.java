package dev.ninefold.explain;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game held against its solution or, if it has several, against the one that is closest to it.
 *
 * @param position the game without its mistakes, or null if there is no solution to work towards
 */
record MistakeFinder(Status status, @Nullable Position position, List<Mistake> mistakes) {
    /** A search for chains takes time and memory by the square of the candidates. This many is an empty 16x16. */
    private static final int MOST_CANDIDATES_IF_AMBIGUOUS = 4096;

    static MistakeFinder of(Game game, Solver solver) {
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
            case UNIQUE ->
                against(
                        game,
                        Status.UNIQUE,
                        Position.ofProper(puzzle),
                        outcome.solution().orElseThrow(),
                        new BitSet());
            case MULTIPLE -> ambiguous(game, outcome.solution().orElseThrow(), solver);
            case NONE, INVALID, LIMIT -> clashesAlone(game, outcome.status());
        };
    }

    private static MistakeFinder ambiguous(Game game, Grid anySolution, Solver solver) {
        ClosestSolution closest = new ClosestSolution(game, anySolution, solver);
        if (closest.ranOutOfSteps()) {
            return clashesAlone(game, Status.LIMIT);
        }
        Position position = Position.of(game.puzzle().withoutMarks());
        MistakeFinder checked = against(game, Status.MULTIPLE, position, closest.solution(), closest.wrongEntries());
        int candidates = IntStream.range(0, position.layout().cellCount())
                .map(cell -> Integer.bitCount(position.candidates(cell)))
                .sum();
        return candidates <= MOST_CANDIDATES_IF_AMBIGUOUS
                ? checked
                : new MistakeFinder(Status.MULTIPLE, null, checked.mistakes);
    }

    /** With no solution to compare with, the rules still show which entries clash. */
    private static MistakeFinder clashesAlone(Game game, Status status) {
        List<Mistake> mistakes = IntStream.range(0, game.puzzle().layout().cellCount())
                .filter(cell ->
                        game.entry(cell) != 0 && game.clashing(cell).findAny().isPresent())
                .mapToObj(cell -> wrongEntry(game, cell, false))
                .toList();
        return new MistakeFinder(status, null, mistakes);
    }

    /**
     * Plays the game's sound moves on the position of its givens, and lists the others.
     *
     * @param disputed cells whose entries are mistakes even if this solution has them
     */
    private static MistakeFinder against(Game game, Status status, Position position, Grid solution, BitSet disputed) {
        Wording words = new Wording(position, game.symbols());
        List<Mistake> mistakes = new ArrayList<>();
        BitSet wrong = new BitSet();
        for (int cell = 0; cell < solution.layout().cellCount(); cell++) {
            int digit = game.entry(cell);
            if (digit == solution.digit(cell) && !disputed.get(cell)) {
                position.place(cell, digit);
            } else if (digit != 0) {
                wrong.set(cell);
                mistakes.add(wrongEntry(game, cell, status == Status.UNIQUE));
            }
        }
        int[] marks = game.marksWithout(wrong);
        for (int cell = 0; cell < marks.length; cell++) {
            for (Candidate candidate : words.candidates(cell)) {
                if ((marks[cell] >> (candidate.digit() - 1) & 1) != 0) {
                    continue;
                }
                if (candidate.digit() == solution.digit(cell)) {
                    mistakes.add(removed(candidate, words));
                } else {
                    position.eliminate(cell, candidate.digit());
                }
            }
        }
        return new MistakeFinder(status, position, mistakes);
    }

    /** Without one solution to go by, only an entry that sees its digit among the givens is wrong for certain. */
    private static Mistake wrongEntry(Game game, int cell, boolean unique) {
        Layout layout = game.puzzle().layout();
        String name = layout.cellName(cell);
        String digit = game.symbols().symbol(game.entry(cell)) + " in ";
        OptionalInt given = game.clashing(cell)
                .filter(peer -> game.puzzle().digit(peer) != 0)
                .findFirst();
        OptionalInt seen =
                given.isPresent() && !unique ? given : game.clashing(cell).findFirst();
        String other = seen.isPresent() ? "the " + digit + layout.cellName(seen.getAsInt()) : "";
        String fault;
        String cue;
        if (unique || given.isPresent()) {
            fault = " is wrong" + (seen.isPresent() ? ": it sees " + other : "") + ". Take it out.";
            cue = " is wrong. Take it out.";
        } else if (seen.isPresent()) {
            fault = " clashes with " + other + ". Take it out.";
            cue = " clashes with another. Take it out.";
        } else {
            fault = " leaves the game no solution. Take it out.";
            cue = fault;
        }
        return new Mistake(
                Mistake.Kind.WRONG_ENTRY,
                new Candidate(cell, game.entry(cell)),
                "The " + digit + name + fault,
                "The digit in " + name + cue);
    }

    private static Mistake removed(Candidate candidate, Wording words) {
        String cell = words.cell(candidate.cell());
        return new Mistake(
                Mistake.Kind.REMOVED_CANDIDATE,
                candidate,
                "The candidate " + words.digit(candidate.digit()) + " is missing from " + cell + ". Put it back.",
                "A candidate is missing from " + cell + ". Work out its marks again.");
    }
}
