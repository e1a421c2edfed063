package dev.ninefold.textbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.Samples;
import dev.ninefold.testing.SharedData;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextbookSolverTest {
    private static final Budget AMPLE = Budget.of(10_000_000);
    private static final Grid PUZZLE = Grid.parse(Samples.PUZZLE);

    private static Grid seedPuzzle(String name) {
        return Grid.parse(String.join("", SharedData.lines("seed-puzzles/" + name)));
    }

    private static List<Long> guessesOnTheBook(Strategy strategy) {
        return IntStream.of(1, 2, 10, 15, 25, 26, 48, 51, 62, 76, 81, 82, 90, 95, 99, 100)
                .mapToObj(number -> seedPuzzle("shortz/puz-%03d.txt".formatted(number)))
                .map(new TextbookSolver(strategy, AMPLE)::solve)
                .peek(attempt -> assertThat(attempt.outcome().status()).isEqualTo(Status.UNIQUE))
                .map(Attempt::guesses)
                .toList();
    }

    @Test
    void classicSudokuHas81VariablesAnd810Constraints() {
        assertThat(SudokuCsp.of(PUZZLE).variables()).hasSize(81);
        assertThat(SudokuCsp.of(PUZZLE).constraints()).hasSize(810);
    }

    @Test
    void thePublishedTableIsReproduced() {
        List<Long> published = List.of(
                632L, 1200L, 976L, 2832L, 639880L, 18040L, 301728L, 92752L, 2864L, 40360L, 31328L, 101328L, 41744L,
                21112L, 2360L, 184112L);
        assertThat(guessesOnTheBook(Strategy.BACKTRACK)).isEqualTo(published);
        assertThat(guessesOnTheBook(Strategy.REGEX)).isEqualTo(published);
        assertThat(guessesOnTheBook(Strategy.AC3).subList(0, 5)).containsOnly(0L);
        assertThat(guessesOnTheBook(Strategy.WATERFALL)).containsOnly(0L);
    }

    @Test
    void theRegexSolvesThePuzzlesOfItsForebears() {
        assertThat(Stream.of("regex-example.txt", "puzzle1.dat", "puzzle2.dat", "puzzle3.dat", "puzzle1_borked.dat")
                        .map(name -> new TextbookSolver(Strategy.REGEX, AMPLE).solve(seedPuzzle(name)))
                        .map(attempt -> attempt.outcome().status()))
                .containsExactly(Status.MULTIPLE, Status.UNIQUE, Status.UNIQUE, Status.UNIQUE, Status.NONE);
    }

    @Test
    void theRegexWalksTheTreeOfPlainBacktracking() {
        for (String cells : List.of(Samples.PUZZLE, Samples.AMBIGUOUS, Samples.UNSOLVABLE)) {
            Grid puzzle = Grid.parse(cells);
            assertThat(new TextbookSolver(Strategy.REGEX, AMPLE).solve(puzzle))
                    .isEqualTo(new TextbookSolver(Strategy.BACKTRACK, AMPLE).solve(puzzle));
        }
    }

    @Test
    void thePrintedExpressionSolvesWithNoHelp() {
        SudokuRegex regex = new SudokuRegex(PUZZLE);
        var matcher = Pattern.compile(regex.expression()).matcher(regex.subject());
        assertThat(matcher.matches()).isTrue();
        assertThat(String.join(
                        "",
                        IntStream.rangeClosed(1, 81).mapToObj(matcher::group).toList()))
                .isEqualTo(Samples.SOLUTION);
        assertThat(regex.subject()).startsWith(" 123456789 123456789 4 ");
        SudokuRegex clash = new SudokuRegex(Grid.parse("1" + Samples.SOLUTION.substring(1)));
        assertThat(clash.subject()).doesNotMatch(clash.expression());
    }

    @ParameterizedTest
    @EnumSource
    void theBudgetIsCountedInGuesses(Strategy strategy) {
        Grid empty = Grid.empty(Layout.classic());
        long needed = new TextbookSolver(strategy, AMPLE).solve(empty).guesses();
        assertThat(new TextbookSolver(strategy, Budget.of(needed))
                        .solve(empty)
                        .outcome()
                        .status())
                .isEqualTo(Status.MULTIPLE);
        assertThat(new TextbookSolver(strategy, Budget.of(needed - 1))
                        .solve(empty)
                        .outcome()
                        .status())
                .isEqualTo(Status.LIMIT);
    }

    @Test
    void aMatchInProgressCanBeCancelled() {
        AtomicInteger polls = new AtomicInteger();
        Budget budget = new Budget(Long.MAX_VALUE, () -> polls.incrementAndGet() > 100);
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> new SudokuRegex(PUZZLE).match(budget));
    }

    @Test
    void guessesFallAsMethodsAreAdded() {
        Random random = new Random(2);
        List<Grid> puzzles = Stream.generate(() -> RandomGrids.proper(Layout.classic(), random))
                .limit(20)
                .toList();
        List<Long> totals = IntStream.of(1, 2, Method.DEFAULTS.size())
                .mapToObj(known -> new TextbookSolver(Strategy.WATERFALL, Method.DEFAULTS.subList(0, known), AMPLE))
                .map(solver -> puzzles.stream()
                        .mapToLong(puzzle -> solver.solve(puzzle).guesses())
                        .sum())
                .toList();
        assertThat(totals.reversed()).isSorted().doesNotHaveDuplicates();
    }

    /** With one technique alone the search guesses wrong often, so techniques meet positions that have no solution. */
    @Test
    void anyTechniqueKeepsASolutionWhateverIsGuessed() {
        Random random = new Random(3);
        for (Technique technique : Technique.values()) {
            List<Method> methods = List.of(new Method.ByTechnique(technique));
            Grid puzzle = RandomGrids.proper(Layout.classic(), random);
            assertThat(new TextbookSolver(Strategy.WATERFALL, methods, AMPLE)
                            .solve(puzzle)
                            .outcome())
                    .as("%s on %s", technique, puzzle)
                    .isEqualTo(new Solver().solve(puzzle));
        }
    }

    @Test
    void uniquenessIsAssumedOnlyWhereItHolds() {
        List<Method> plain = List.of(Method.AC3, new Method.ByTechnique(Technique.HIDDEN_SINGLE));
        List<Method> bold = Stream.concat(
                        plain.stream(),
                        Arrays.stream(new Technique[] {Technique.UNIQUE_RECTANGLE, Technique.BUG})
                                .map(Method.ByTechnique::new))
                .toList();
        TextbookSolver without = new TextbookSolver(Strategy.WATERFALL, plain, AMPLE);
        TextbookSolver with = new TextbookSolver(Strategy.WATERFALL, bold, AMPLE);
        Random random = new Random(4);
        int helped = 0;
        for (int i = 0; i < 40; i++) {
            Grid proper = RandomGrids.proper(Layout.classic(), random);
            helped += with.solve(proper).guesses() < without.solve(proper).guesses() ? 1 : 0;
            int given = IntStream.range(0, 81)
                    .filter(cell -> proper.digit(cell) != 0)
                    .findFirst()
                    .orElseThrow();
            assertThat(with.solve(proper.with(given, 0))).isEqualTo(without.solve(proper.with(given, 0)));
        }
        assertThat(helped).isPositive();
    }
}
