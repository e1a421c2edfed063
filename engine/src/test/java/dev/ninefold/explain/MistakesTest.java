package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Mistakes in games whose givens have not exactly one solution. */
class MistakesTest {
    private static final Layout SMALL = Layouts.of(4);

    private final Teacher teacher = new Teacher();
    private final Solver solver = new Solver();

    private static Game game(String givens, String entries) {
        return new Game(Grid.parse(SMALL, givens), Grid.parse(SMALL, entries), Symbols.STANDARD);
    }

    @Test
    void anEntryThatSeesAGivenIsWrongInEveryKindOfLesson() {
        Game game = game("1...............", "...1..........2.");
        for (Lesson lesson : List.of(
                teacher.hint(game), teacher.allHints(game), teacher.hintToPlacement(game), teacher.explain(game))) {
            assertThat(lesson.status()).isEqualTo(Status.MULTIPLE);
            assertThat(lesson.steps()).isEmpty();
            assertThat(lesson.mistakes())
                    .map(Mistake::text)
                    .containsExactly("The 1 in r1c4 is wrong: it sees the 1 in r1c1. Take it out.");
        }
    }

    @Test
    void twoEntriesThatClashAreBothNamedUnlessOnlyOneCanBeRight() {
        assertThat(teacher.hint(game("1...............", ".2.2............")).mistakes())
                .map(Mistake::text)
                .containsExactly(
                        "The 2 in r1c2 clashes with the 2 in r1c4. Take it out.",
                        "The 2 in r1c4 clashes with the 2 in r1c2. Take it out.");
        assertThat(teacher.hint(game("123.............", "...4...4........")).mistakes())
                .map(mistake -> mistake.candidate().cell())
                .containsExactly(7);
    }

    @Test
    void anEntryThatLeavesNoSolutionIsNamedThoughItSeesNothing() {
        assertThat(teacher.hint(game("12..............", "......3.........")).mistakes())
                .map(Mistake::text)
                .containsExactly("The 3 in r2c3 leaves the game no solution. Take it out.");
    }

    @Test
    void oneEarlySlipIsNotBlamedOnTheEntriesAfterIt() {
        // The 1 clashes with nothing, but leaves no room for either of the others, which go well together.
        assertThat(teacher.hint(game("......2.........", "13.....3........")).mistakes())
                .map(mistake -> mistake.candidate().cell())
                .containsExactly(0);
    }

    @Test
    void clashesAreNamedWhereTheGivensGiveNothingToGoBy() {
        for (String givens : List.of("12....3.........", "11..............")) {
            Lesson lesson = teacher.hint(game(givens, "........1.....44"));
            assertThat(lesson.status()).isIn(Status.NONE, Status.INVALID);
            assertThat(lesson.mistakes())
                    .map(mistake -> mistake.candidate().cell())
                    .containsExactly(8, 14, 15);
        }
        Grid empty = Grid.empty(Layout.classic());
        Lesson spent =
                new Teacher(Budget.of(1)).hint(new Game(empty, empty.with(0, 5).with(1, 5), Symbols.STANDARD));
        assertThat(spent.status()).isEqualTo(Status.LIMIT);
        assertThat(spent.mistakes()).hasSize(2);
    }

    @Test
    void aGameHasMistakesExactlyIfItCannotBeFinishedAndCanBeOnceTheyArePutRight() {
        Grid solution = Grid.parse(Samples.SOLUTION);
        int faulty = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Grid givens = Grid.empty(Layout.classic());
            Grid entries = givens;
            int[] marks = new int[81];
            for (int cell = 0; cell < 81; cell++) {
                int roll = random.nextInt(100);
                givens = roll < 20 ? givens.with(cell, solution.digit(cell)) : givens;
                entries = roll >= 20 && roll < 45
                        ? entries.with(cell, roll == 20 ? 1 + random.nextInt(9) : solution.digit(cell))
                        : entries;
                marks[cell] = roll > 95 ? 1 << random.nextInt(9) : 511;
            }
            Game game = new Game(givens.withMarks(marks), entries, Symbols.STANDARD);
            Lesson lesson = teacher.hint(game);
            Grid played = game.puzzle();
            for (int cell : IntStream.range(0, 81)
                    .filter(each -> game.entries().digit(each) != 0)
                    .toArray()) {
                played = played.with(cell, game.entries().digit(cell));
            }
            assertThat(lesson.mistakes().isEmpty())
                    .as("seed %d", seed)
                    .isEqualTo(solver.solve(played).solution().isPresent());
            assertThat(solver.solve(lesson.start().orElseThrow()).solution()).isPresent();
            faulty += lesson.mistakes().isEmpty() ? 0 : 1;
        }
        assertThat(faulty).isBetween(20, 195);
    }
}
