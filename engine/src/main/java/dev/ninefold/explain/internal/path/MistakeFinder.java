package dev.ninefold.explain.internal.path;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.explain.Game;
import dev.ninefold.explain.Mistake;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.internal.definition.GridNames;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares a game with its solution or, if it has several, with the one that is closest to it. */
public final class MistakeFinder {
    /** A search for chains takes time and memory by the square of the candidates. This many is an empty 16x16. */
    private static final int MOST_CANDIDATES_IF_AMBIGUOUS = 4096;

    private final Game game;
    private final Solver solver;
    private final PlayerMoves moves;
    private final RuleBreaches breaches;
    private final GridNames names;

    /**
     * A game, and what is wrong with it.
     *
     * @param puzzle the givens, with the marks only if they are part of the puzzle
     * @param position the game without its mistakes, or null if there is no solution to work towards
     */
    public record CheckedGame(
            Status status, Grid puzzle, @Nullable Position position, List<Mistake> mistakes) {}

    public MistakeFinder(Game game, Solver solver) {
        this.game = game;
        this.solver = solver;
        moves = new PlayerMoves(game);
        breaches = new RuleBreaches(moves);
        names = new GridNames(game.puzzle().layout(), game.symbols());
    }

    public CheckedGame check() {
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
                compare(
                        Status.UNIQUE,
                        puzzle,
                        Position.ofProper(puzzle),
                        outcome.solution().orElseThrow(),
                        new BitSet());
            case MULTIPLE -> compareWithClosest(outcome.solution().orElseThrow());
            case NONE, INVALID, LIMIT -> findClashesOnly(outcome.status());
        };
    }

    private CheckedGame compareWithClosest(Grid anySolution) {
        ClosestSolution closest = new ClosestSolution(moves, anySolution, solver);
        if (closest.ranOutOfSteps()) {
            return findClashesOnly(Status.LIMIT);
        }
        Grid puzzle = game.puzzle().withoutMarks();
        Position position = Position.of(puzzle);
        CheckedGame checked = compare(Status.MULTIPLE, puzzle, position, closest.solution(), closest.wrongEntries());
        return position.candidateCount() <= MOST_CANDIDATES_IF_AMBIGUOUS
                ? checked
                : new CheckedGame(Status.MULTIPLE, puzzle, null, checked.mistakes());
    }

    /** With no solution to compare with, the rules still show which entries clash. */
    private CheckedGame findClashesOnly(Status status) {
        List<Mistake> mistakes = IntStream.range(0, game.puzzle().layout().cellCount())
                .filter(cell -> moves.entry(cell) != 0
                        && (moves.clashing(cell).findAny().isPresent()
                                || breaches.of(cell).isPresent()))
                .mapToObj(cell -> wrongEntry(cell, false))
                .toList();
        return new CheckedGame(status, game.puzzle(), null, mistakes);
    }

    /**
     * Plays the game's sound moves on the position of its givens, and lists the others.
     *
     * @param disputed cells whose entries are mistakes even if this solution has them
     */
    private CheckedGame compare(Status status, Grid puzzle, Position position, Grid solution, BitSet disputed) {
        List<Mistake> mistakes = new ArrayList<>();
        BitSet wrong = new BitSet();
        for (int cell = 0; cell < solution.layout().cellCount(); cell++) {
            int digit = moves.entry(cell);
            if (digit == solution.digit(cell) && !disputed.get(cell)) {
                position.place(cell, digit);
            } else if (digit != 0) {
                wrong.set(cell);
                mistakes.add(wrongEntry(cell, status == Status.UNIQUE));
            }
        }
        int[] marks = moves.marksWithout(wrong);
        for (int cell = 0; cell < marks.length; cell++) {
            for (int removed : DigitMasks.digits(position.candidates(cell) & ~marks[cell])) {
                if (removed == solution.digit(cell)) {
                    mistakes.add(removedCandidate(cell, removed));
                } else {
                    position.eliminate(cell, removed);
                }
            }
        }
        return new CheckedGame(status, puzzle, position, mistakes);
    }

    /**
     * Without one solution to go by, only an entry that is at odds with the givens or a rule by itself is wrong for
     * certain.
     */
    private Mistake wrongEntry(int cell, boolean unique) {
        Sentence digit = names.digit(moves.entry(cell));
        OptionalInt given = moves.clashing(cell)
                .filter(peer -> game.puzzle().digit(peer) != 0)
                .findFirst();
        OptionalInt seen =
                given.isPresent() && !unique ? given : moves.clashing(cell).findFirst();
        Sentence other = seen.isPresent() ? twin(cell, seen.getAsInt()) : Sentence.EMPTY;
        RuleUse broken = seen.isPresent() ? null : breaches.of(cell).orElse(null);
        Sentence fault;
        Sentence faultWithoutDigit;
        if (broken != null) {
            boolean certain = unique || breaches.isAloneAtFault(cell, broken);
            fault = format(
                    certain ? "is wrong: it breaks the {}" : "breaks the {} with another entry", names.rule(broken));
            faultWithoutDigit = fault;
        } else if (unique || given.isPresent()) {
            faultWithoutDigit = format("is wrong");
            fault = seen.isPresent() ? format("is wrong: it sees {}", other) : faultWithoutDigit;
        } else if (seen.isPresent()) {
            faultWithoutDigit = format("clashes with another");
            fault = format("clashes with {}", other);
        } else {
            faultWithoutDigit = format("leaves the game no solution");
            fault = faultWithoutDigit;
        }
        return new Mistake(
                Mistake.Kind.WRONG_ENTRY,
                new Candidate(cell, moves.entry(cell)),
                new Mistake.Sentences(
                        format("The {} in {} {}. Take it out.", digit, names.cell(cell), fault),
                        format("The digit in {} {}. Take it out.", names.cell(cell), faultWithoutDigit)));
    }

    /** "the 5 in r1c2", and the rule by which that is a peer if no house makes it one. */
    private Sentence twin(int cell, int peer) {
        return format(
                "the {} in {}{}",
                names.digit(moves.entry(cell)),
                names.cell(peer),
                breaches.between(cell, peer)
                        .map(rule -> format(", by the {}", names.rule(rule)))
                        .orElse(Sentence.EMPTY));
    }

    private Mistake removedCandidate(int cell, int digit) {
        return new Mistake(
                Mistake.Kind.REMOVED_CANDIDATE,
                new Candidate(cell, digit),
                new Mistake.Sentences(
                        format(
                                "The candidate {} is missing from {}. Put it back.",
                                names.digit(digit),
                                names.cell(cell)),
                        format("A candidate is missing from {}. Work out its marks again.", names.cell(cell))));
    }
}
