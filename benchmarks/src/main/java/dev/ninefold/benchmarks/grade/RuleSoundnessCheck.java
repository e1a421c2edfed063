package dev.ninefold.benchmarks.grade;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.benchmarks.generate.NamedKind;
import dev.ninefold.explain.Advice;
import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Teacher;
import dev.ninefold.generate.Generated;
import dev.ninefold.generate.Generator;
import dev.ninefold.grade.Grader;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/**
 * Checks the steps under rules against known solutions: on generated puzzles of every kind and pair of kinds, or on the
 * puzzles of a file. The generator keeps only puzzles that the steps solve, and so would hide a wrong step. Each is
 * therefore also followed with a given or a rule taken away.
 */
public final class RuleSoundnessCheck {
    /** One puzzle in so many is explained in words, and one in so many is fiendish. */
    private static final int EXPLAINED_EVERY = 50;

    private static final int FIENDISH_EVERY = 150;
    private static final List<Level> QUICK_LEVELS = List.of(Level.VERY_EASY, Level.EASY, Level.MEDIUM, Level.DIFFICULT);

    private final Map<Technique, Long> uses = new ConcurrentSkipListMap<>();

    private final LongAdder puzzles = new LongAdder();

    private RuleSoundnessCheck() {}

    public static void main(String[] words) throws IOException {
        BenchmarkArguments arguments = new BenchmarkArguments(words).only("--count");
        RuleSoundnessCheck check = new RuleSoundnessCheck();
        if (arguments.rest().isEmpty()) {
            check.generated(arguments.number("--count", 100_000));
        } else {
            BenchmarkPuzzle.read(arguments.file(0)).forEach(check::published);
        }
        check.uses.forEach((technique, count) -> System.out.printf("%-28s %,12d%n", technique, count));
        System.out.printf(
                "%,d steps, none wrong%n",
                check.uses.values().stream().mapToLong(Long::longValue).sum());
    }

    private void published(BenchmarkPuzzle puzzle) {
        long start = System.nanoTime();
        Lesson lesson = new Teacher().explain(Game.of(puzzle.puzzle()));
        double seconds = (System.nanoTime() - start) / 1e9;
        if (lesson.status() == Status.UNIQUE) {
            check(lesson, puzzle.puzzle(), Grid.parse(puzzle.puzzle().layout(), puzzle.column("solved")));
        }
        System.out.printf(
                "%-50.50s %-8s %5d steps %6.1f s%n",
                puzzle.entry().notes().label(), lesson.status(), lesson.steps().size(), seconds);
    }

    private void generated(long count) {
        List<NamedKind> single = NamedKind.all();
        List<NamedKind> kinds = new ArrayList<>(single);
        for (int i = 0; i < single.size(); i++) {
            for (NamedKind other : single.subList(i + 1, single.size())) {
                // Two rules of the whole grid leave few solutions or none, and the search for one is slow.
                if (!single.get(i).kinds().isEmpty()) {
                    kinds.add(single.get(i).and(other));
                }
            }
        }
        long each = Math.ceilDiv(count, kinds.size());
        kinds.parallelStream().forEach(kind -> generated(kind, each));
        System.out.printf("%,d puzzles of %d kinds and pairs%n", puzzles.sum(), kinds.size());
    }

    private void generated(NamedKind kind, long count) {
        Map<Level, Generator> generators = new EnumMap<>(Level.class);
        Reasoner reasoner = new Reasoner(Order.TEACHING, Budget.of(Grader.DEFAULT_MAX_STEPS));
        for (int seed = 1; seed <= count; seed++) {
            Level level = seed % FIENDISH_EVERY == 0 ? Level.FIENDISH : QUICK_LEVELS.get(seed % QUICK_LEVELS.size());
            Generated made = generators
                    .computeIfAbsent(
                            level, _ -> new Generator(kind.order().level(level).build()))
                    .generate(seed)
                    .orElse(null);
            if (made == null) {
                System.out.println("not made: " + kind.name() + ", " + level + ", seed " + seed);
                continue;
            }
            puzzles.increment();
            Position position = Position.ofProper(made.puzzle());
            follow(reasoner, position, Rating.MAX, made);
            require(position.isSolved(), "the steps ran out", made.puzzle());
            follow(
                    reasoner,
                    Position.of(weakened(made.puzzle(), new Random(seed))),
                    level == Level.FIENDISH ? Level.FIENDISH.highest() : Level.DIFFICULT.highest(),
                    made);
            if (seed % EXPLAINED_EVERY == 0) {
                check(new Teacher().explain(Game.of(made.puzzle())), made.puzzle(), made.solution());
            }
        }
        System.err.println(kind.name());
    }

    /** Without one given or, if it has none, one rule that no variant could miss. */
    private static Grid weakened(Grid puzzle, Random random) {
        int[] givens = IntStream.range(0, puzzle.layout().cellCount())
                .filter(cell -> puzzle.digit(cell) != 0)
                .toArray();
        if (givens.length > 0) {
            return puzzle.with(givens[random.nextInt(givens.length)], 0);
        }
        List<Rule> rules = new ArrayList<>(puzzle.layout().rules());
        int gone = random.nextInt(rules.size());
        if (rules.get(gone).cells().size() > 2
                || puzzle.layout().shape().variants().isEmpty()) {
            rules.remove(gone);
        }
        return Grid.empty(puzzle.layout().withRules(rules));
    }

    /** A candidate never comes back, so it is enough that the solution is left at the end. */
    private void follow(Reasoner reasoner, Position position, Rating cap, Generated made) {
        reasoner.renewBudget();
        for (Optional<Move> move = reasoner.advance(position, cap);
                move.isPresent();
                move = position.blanks() == 0 ? Optional.empty() : reasoner.advance(position, cap)) {
            uses.merge(move.get().technique(), 1L, Long::sum);
        }
        requireSolutionLeft(position, made.puzzle(), made.solution());
    }

    private void check(Lesson lesson, Grid puzzle, Grid solution) {
        Position position = Position.of(puzzle);
        for (Advice advice : lesson.steps()) {
            position.apply(advice.step());
            uses.merge(advice.step().technique(), 1L, Long::sum);
        }
        requireSolutionLeft(position, puzzle, solution);
        require(position.isSolved(), "the explanation stops short", puzzle);
    }

    private static void requireSolutionLeft(Position position, Grid puzzle, Grid solution) {
        for (int cell = 0; cell < solution.layout().cellCount(); cell++) {
            require((position.possible(cell) & solution.allowed(cell)) != 0, "a step was wrong", puzzle);
        }
    }

    private static void require(boolean holds, String complaint, Grid puzzle) {
        if (!holds) {
            throw new IllegalStateException(complaint + " on " + puzzle + " variant="
                    + puzzle.layout().shape().variantNames() + " rules="
                    + Rule.toText(puzzle.layout().rules()));
        }
    }
}
