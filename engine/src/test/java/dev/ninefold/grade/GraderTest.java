package dev.ninefold.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Shuffle;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GraderTest {
    private static final Grid HARD =
            Grid.parse("......9.1.9.2.1....28..........2...5..9.....3.5...38.4..36.2...4..5.71.....4....6");

    private final Grader grader = new Grader();

    /** The ratings are Sudoku Explainer's. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "hidden-single, 1.5, .2.....9.89...1.7..43..9...67..3.......985.6......4.2.7.....15...1.6...84........",
        "direct-pointing, 1.7, ......7.....2.3...694..........8613.4..9......2...7.5..1..9.67...9...........5.18",
        "direct-hidden-pair, 2.0, .......5.....34..9.8....2...78........45...62....981..4........963.85..4.....6...",
        "naked-single, 2.3, ...86..4.....49.61.........2....39...8.4.7......6.2..7..52.....7.6....8.9.8...1..",
        "direct-hidden-triple, 2.5, .2.14...6........8.4...93.....37..2...5.2.....72..58...........7635..9..4.9....63",
        "pointing, 2.6, 4.27....35.96........42...78.4.....6.....5.12.......5..3.......1...4.......1.29..",
        "claiming, 2.8, 1.39........4..2...56.....959.2........87...1......4..8...5.1.6....3.79..3.......",
        "naked-pair, 3.0, .5.....9.8.3.1.4....4....3...95816............2...4.796........5..76..8..82.....5",
        "x-wing, 3.2, 9.23....4.....4....3162.9.......36782....1.......6.5....7...15..2......61..5.....",
        "hidden-pair, 3.4, .....813.....1...6..47..8.54.5.....9..25....17........5.8....9.2...54........9.7.",
        "naked-triple, 3.6, 3..9........3.79.......6.34..2....6..8........3...145....7...189....5..6..7.4.5..",
        "swordfish, 3.8, 9...8..2......56..4..2.......25.1......76.1..7.......5.98..4..15...7.869......4..",
        "hidden-triple, 4.0, ..1.........3.297.53........4.....9..........6..7.8.534....3.157..1.6.......49..8",
        "xy-wing, 4.2, .5.3.....2..5...4.14...7.3.....9...671......29.84.......5.......2...416.....36...",
        "xyz-wing, 4.4, .....47.....8...3.....5..6...39..8.78...2.615....4....5.8..1...6....5...4.9.3.1..",
        "unique-rectangle, 4.5, .......6..5.....13..79..4...........8..6.3.25931.5.6..1......58....6....4..2.....",
        "unique-loop, 4.6, 1.........9.175...4.6....3....9.34.5.....7...9.34....7....6.8.97.....36.6.1.....4",
        "naked-quad, 5.0, 1.7.3.......1.......4.8.35.9..4.3...4.6.....7.5.2.9..8......7.92......4.......2..",
        "jellyfish, 5.2, 1....957.....471......562.4..3...9....9....414.7....2.3...7........1.6.55..4.3...",
        "hidden-quad, 5.4, 43.......9.5.4...8.6.1.........9..7......5......8264.9..3...7...7..8..156...1....",
        "bug, 5.6, ......5..4..51..........2.6.1..4.....5...3..86.8.7....54.......7.....134.3.6....9",
        "aligned-pair-exclusion, 6.2, ..52..4.......1.6........29.9...8.........34721..736.....4......4.987...6.....8..",
        "x-cycle, 6.5, ...8.....8....5..17.4...8.6...7...3...7....1.1..6...979.1..2...46..1.3.2...3.....",
        "forcing-x-chain, 6.6, .86..32.....524.6...48..1....8...6.........1..1..687..53.6................7239.5.",
        "y-cycle, 6.7, .....9..55....4.3..2418..6..5..12...2.....8.37......42..6....19.............31.2.",
        "forcing-chain, 7.1, ....94..3..6....2.2....8...84....3......8...15..1.3....574....9..4.......9.....76",
        "cycle, 7.1, ..8..3..5.4..5....3.....6271.64..8...2.........39.1......84......5..6.7...2..5...",
        "aligned-triple-exclusion, 7.5, 75.3..9..4.9.871.......9..2.8..93.14...54.........8...86....2.........9.2...7.8.5",
        "nishio, 7.8, ..86..7...9..7..6..57.28....8.15...4..93.....3......17..27....1.....16..96.2.....",
        "cell-forcing-chain, 8.3, ...7...3......4...83.2....5...6...5.183.....6.6.3.9.8...8.....1..2.7....45..9.7..",
        "dynamic-forcing-chain, 8.8, ......9.1.9.2.1....28..........2...5..9.....3.5...38.4..36.2...4..5.71.....4....6"
    })
    void ratesAPuzzleByItsHardestStep(String hardest, String rating, String cells) {
        Grid puzzle = Grid.parse(cells);
        Grade.Rated grade = (Grade.Rated) grader.grade(puzzle);
        assertThat(grade.rating()).hasToString(rating);
        assertThat(grade.hardest()).isEqualTo(Technique.named(hardest));
        assertThat(grade.techniques()).containsKey(grade.hardest().orElseThrow());
        assertThat(grader.gradeProper(puzzle, grade.rating())).contains(grade);
        assertThat(grader.gradeProper(puzzle, new Rating(grade.rating().tenths() - 1)))
                .isEmpty();
    }

    static Stream<Layout> shapes() {
        return Stream.of(
                Layouts.of(4),
                Layouts.of(6),
                Layouts.of(6, Variant.X),
                Layouts.jigsaw(Layouts.REGIONS),
                Layouts.of(8),
                Layout.classic());
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void theGradeBelongsToThePuzzleAndNotToHowItIsWritten(Layout layout) {
        Random random = new Random(11);
        for (int i = 0; i < 40; i++) {
            Grid plain = RandomGrids.dig(RandomGrids.anySolution(layout, random), random);
            for (Grid puzzle : List.of(plain, Position.of(plain).toGrid())) {
                Grade.Rated grade = (Grade.Rated) grader.grade(puzzle);
                Grid shuffled = Shuffle.of(puzzle, 1, i);
                assertThat(grader.grade(shuffled)).isEqualTo(grade);
                assertThat(grader.rateProper(shuffled, grade.rating())).contains(grade.rating());
                assertThat(grader.rateProper(shuffled, new Rating(grade.rating().tenths() - 1)))
                        .isEmpty();
            }
        }
    }

    @Test
    void anImproperPuzzleGetsItsStatusAndNoRating() {
        assertThat(grader.grade(Grid.empty(Layout.classic()))).isEqualTo(new Grade.Improper(Status.MULTIPLE));
        assertThat(grader.grade(HARD.with(0, 9))).isEqualTo(new Grade.Improper(Status.INVALID));
        assertThat(grader.grade(Grid.parse(Layouts.of(4), "23.. ..1. .... ....")))
                .isEqualTo(new Grade.Improper(Status.NONE));
    }

    @Test
    void aFullGridIsRatedZero() {
        Rating zero = new Rating(0);
        assertThat(grader.grade(new Solver().solve(HARD).solution().orElseThrow()))
                .isEqualTo(new Grade.Rated(zero, zero, zero, Optional.empty(), Map.of(), new Effort(0, 0, 0)));
    }

    @Test
    void theBudgetAppliesToEachPuzzleAfresh() {
        Grader limited = new Grader(Budget.of(2_000));
        assertThat(limited.grade(HARD)).isEqualTo(new Grade.BeyondBudget());
        assertThat(limited.grade(
                        new Solver().solve(HARD).solution().orElseThrow().with(0, 0)))
                .isInstanceOf(Grade.Rated.class);
    }

    @Test
    void aCancelledGraderStopsAndCanBeUsedAgain() {
        int[] polls = {0};
        Grader cancelled = new Grader(new Budget(Long.MAX_VALUE, () -> ++polls[0] == 5));
        assertThatThrownBy(() -> cancelled.gradeProper(HARD, Rating.MAX)).isInstanceOf(CancellationException.class);
        assertThat(cancelled.grade(HARD)).isEqualTo(grader.grade(HARD));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "random, 1, 0, 0.99",
        "every-rating, 3, 0, 0.95",
        "above-9, 5, 1, 0.85",
        "published-hardest, 100, 2, 0.85"
    })
    void agreesWithTheReferenceRatings(String file, int every, int tolerance, double share) {
        List<String[]> rows = SharedData.rows("ratings/" + file + ".csv");
        double close = IntStream.iterate(0, i -> i < rows.size(), i -> i + every)
                .mapToObj(rows::get)
                .mapToInt(row -> {
                    Grade.Rated grade = (Grade.Rated) grader.grade(Grid.parse(row[0]));
                    return Math.abs(grade.rating().tenths()
                                            - Rating.parse(row[1]).tenths())
                                    <= tolerance
                            ? 1
                            : 0;
                })
                .average()
                .orElseThrow();
        assertThat(close).isGreaterThanOrEqualTo(share);
    }

    @Test
    void gradesTheLargeShapes() {
        Grid hex =
                Grid.parse(Layouts.of(16), SharedData.rows("shapes/16x16.csv").getFirst()[0]);
        Grid samurai = Grid.parse(
                Layouts.of(9, Variant.SAMURAI),
                SharedData.rows("shapes/samurai.csv").getFirst()[0].replace(".", ""));
        for (Grid puzzle : List.of(hex, samurai)) {
            Grade.Rated grade = (Grade.Rated) grader.grade(puzzle);
            assertThat(grade.effort().blanks()).isEqualTo(puzzle.layout().cellCount() - puzzle.clues());
            assertThat(grader.grade(Shuffle.of(puzzle, 1, 0))).isEqualTo(grade);
        }
    }

    @Test
    void pearlAndDiamondAgreeWithTheReference() {
        for (String[] row : SharedData.rows("ratings/random.csv")) {
            Grade.Rated grade = (Grade.Rated) grader.grade(Grid.parse(row[0]));
            assertThat(List.of(grade.pearl(), grade.diamond()))
                    .containsExactly(Rating.parse(row[2]), Rating.parse(row[3]));
        }
    }

    @Test
    void solvesTheBookPuzzlesWithNoGuess() throws IOException {
        try (Stream<Path> files = Files.list(SharedData.path("seed-puzzles/shortz"))) {
            assertThat(files)
                    .hasSize(16)
                    .allSatisfy(file -> assertThat(grader.grade(Grid.parse(Files.readString(file))))
                            .isInstanceOf(Grade.Rated.class));
        }
    }
}
