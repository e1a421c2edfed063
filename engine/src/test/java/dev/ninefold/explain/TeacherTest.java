package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TeacherTest {
    static final String NESTED_X = "......4...1..2.......3.6...5...........8...9..2..6.7..3...7...............7549.3.";

    private static final Grid PUZZLE = Grid.parse(Samples.PUZZLE);
    private static final Grid SOLUTION = Grid.parse(Samples.SOLUTION);
    private static final Grid NO_ENTRIES = Grid.empty(Layout.classic());
    private static final Grid CHAINS =
            Grid.parse("....94..3..6....2.2....8...84....3......8...15..1.3....574....9..4.......9.....76");

    private final Teacher teacher = new Teacher();

    private static Grid marked(Grid puzzle, Candidate... removed) {
        int[] marks = new int[81];
        Arrays.fill(marks, puzzle.layout().allDigits());
        Stream.of(removed).forEach(each -> marks[each.cell()] &= ~(1 << (each.digit() - 1)));
        return puzzle.withMarks(marks);
    }

    @Test
    void aWrongEntryComesBeforeAnyStepAndTheMarksThatItClearedAreNoMistakes() {
        // The digit of r1c2, written in r1c1.
        int digit = SOLUTION.digit(1);
        Game game = new Game(marked(PUZZLE, new Candidate(1, digit)), NO_ENTRIES.with(0, digit), Symbols.STANDARD);
        for (Lesson lesson : List.of(
                teacher.hint(game),
                teacher.allHints(game),
                teacher.hint(game, Technique.POINTING),
                teacher.hintToPlacement(game))) {
            assertThat(lesson.steps()).isEmpty();
            assertThat(lesson.mistakes()).map(Mistake::candidate).containsExactly(new Candidate(0, digit));
        }
        Lesson explanation = teacher.explain(game);
        assertThat(explanation.mistakes()).map(Mistake::kind).containsExactly(Mistake.Kind.WRONG_ENTRY);
        StepReplayer.replay(PUZZLE, explanation.steps(), SOLUTION);
    }

    @Test
    void aTrueCandidateThatWasRemovedIsAMistake() {
        Candidate truth = new Candidate(0, SOLUTION.digit(0));
        Lesson lesson = teacher.hint(Game.of(marked(PUZZLE, truth)));
        assertThat(lesson.status()).isEqualTo(Status.UNIQUE);
        assertThat(lesson.steps()).isEmpty();
        assertThat(lesson.mistakes()).singleElement().satisfies(mistake -> {
            assertThat(mistake.kind()).isEqualTo(Mistake.Kind.REMOVED_CANDIDATE);
            assertThat(mistake.candidate()).isEqualTo(truth);
        });
    }

    @Test
    void marksThatAPuzzleNeedsArePartOfIt() {
        int[] marks = IntStream.range(0, 81).map(SOLUTION::allowed).toArray();
        marks[0] = Layout.classic().allDigits();
        Lesson lesson = teacher.explain(Game.of(NO_ENTRIES.withMarks(marks)));
        assertThat(lesson.status()).isEqualTo(Status.UNIQUE);
        assertThat(lesson.steps()).hasSize(81);
    }

    @Test
    void hintsThatAreFollowedSolveThePuzzleAndNeverRepeat() {
        Grid solution = new Solver().solve(CHAINS).solution().orElseThrow();
        Position position = Position.ofProper(CHAINS);
        List<Advice> steps = new ArrayList<>();
        while (!position.isSolved()) {
            Grid entries = position.toGrid();
            Grid marked = CHAINS.withMarks(
                    IntStream.range(0, 81).map(entries::allowed).toArray());
            steps.addAll(
                    teacher.hint(new Game(marked, entries, Symbols.STANDARD)).steps());
            position.apply(steps.getLast().step());
        }
        StepReplayer.replay(CHAINS, steps, solution);
        assertThat(teacher.explain(Game.of(CHAINS)).steps()).hasSizeLessThan(steps.size());
        assertThat(teacher.hint(new Game(CHAINS, solution, Symbols.STANDARD)).steps())
                .isEmpty();
    }

    @Test
    void withoutMarksAHintCanGoOnToTheNextDigit() {
        Grid entries = NO_ENTRIES;
        int longest = 0;
        for (int blanks = 81 - CHAINS.clues(); blanks > 0; blanks--) {
            List<Advice> steps = teacher.hintToPlacement(new Game(CHAINS, entries, Symbols.STANDARD))
                    .steps();
            assertThat(steps.subList(0, steps.size() - 1))
                    .allMatch(advice -> advice.step().placements().isEmpty());
            Candidate placed = steps.getLast().step().placements().getFirst();
            entries = entries.with(placed.cell(), placed.digit());
            longest = Math.max(longest, steps.size());
        }
        assertThat(longest).isGreaterThan(1);
    }

    @Test
    void allHintsComeEasiestFirstAndThenByFewestCandidates() {
        Position position = Position.ofProper(PUZZLE);
        List<Step> steps = teacher.allHints(Game.of(PUZZLE)).steps().stream()
                .map(Advice::step)
                .toList();
        assertThat(steps).map(Step::rating).isSorted();
        assertThat(steps.stream()
                        .filter(step -> step.rating().equals(steps.getFirst().rating())))
                .map(step -> Integer.bitCount(
                        position.candidates(step.placements().getFirst().cell())))
                .hasSizeGreaterThan(1)
                .isSorted();
        assertThat(teacher.hint(Game.of(PUZZLE)).steps()).map(Advice::step).containsExactly(steps.getFirst());
    }

    @Test
    void sentencesUseThePuzzlesSymbolsAndAWalkthroughNoneOfThem() {
        Symbols greek = new Symbols("αβγδεζηθι");
        Grid puzzle = Grid.parse(Layouts.of(9, Variant.X), NESTED_X);
        for (Grid each : List.of(puzzle, CHAINS)) {
            Lesson lesson = teacher.explain(new Game(each, Grid.empty(each.layout()), greek));
            assertThat(lesson.walkthrough().toString()).doesNotContainPattern("[α-ι]");
            for (Advice advice : lesson.steps()) {
                String told = advice.text() + " " + advice.eureka() + " " + advice.proof();
                assertThat(told.replaceAll("r\\dc\\d|(row|column) \\d|(rows|columns) (\\d, )*\\d and \\d", ""))
                        .containsPattern("[α-ι]")
                        .doesNotContainPattern("\\d");
            }
        }
    }

    @Test
    void anImproperPuzzleGetsNoExplanationAndOnlyHintsThatEverySolutionShares() {
        Grid ambiguous = Grid.parse(Samples.AMBIGUOUS);
        assertThat(teacher.explain(Game.of(ambiguous)).status()).isEqualTo(Status.MULTIPLE);
        assertThat(teacher.explain(Game.of(ambiguous)).steps()).isEmpty();
        List<Advice> steps = teacher.allHints(Game.of(ambiguous)).steps();
        assertThat(steps).isNotEmpty();
        StepReplayer referee = new StepReplayer(ambiguous);
        new Solver().enumerate(ambiguous, 3, solution -> steps.forEach(advice -> referee.check(advice, solution)));
        assertThat(teacher.hint(Game.of(NO_ENTRIES)).steps()).isEmpty();
        assertThat(teacher.allHints(Game.of(Grid.empty(Layouts.of(25)))).start())
                .isEmpty();
        assertThat(teacher.hint(Game.of(Grid.parse(Samples.UNSOLVABLE))).status())
                .isEqualTo(Status.NONE);
        assertThat(teacher.hint(Game.of(Grid.parse(Samples.CLASHING))).status()).isEqualTo(Status.INVALID);
    }

    @Test
    void aSpentBudgetIsALimitAndNeverAShortExplanation() {
        Teacher thrifty = new Teacher(Budget.of(60));
        for (Lesson lesson : List.of(thrifty.explain(Game.of(CHAINS)), thrifty.allHints(Game.of(CHAINS)))) {
            assertThat(lesson.status()).isEqualTo(Status.LIMIT);
            assertThat(lesson.obstacle()).contains(Lesson.Obstacle.BUDGET);
            assertThat(lesson.steps()).isEmpty();
        }
    }

    @Test
    void aCancelledExplanationStopsAtOnce() {
        AtomicInteger polls = new AtomicInteger();
        Teacher cancelled = new Teacher(new Budget(Long.MAX_VALUE, () -> polls.incrementAndGet() >= 500));
        Game hard = Game.of(Grid.parse(Layouts.of(9, Variant.X), NESTED_X));
        assertThatThrownBy(() -> cancelled.explain(hard)).isInstanceOf(CancellationException.class);
        assertThat(polls).hasValue(500);
    }

    @Test
    void aGameNeedsASymbolForEveryDigit() {
        Grid puzzle = Grid.parse(Samples.PUZZLE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Game(puzzle, Grid.empty(puzzle.layout()), new Symbols("ABCD")))
                .withMessage("the puzzle needs 9 symbols");
    }
}
