package dev.ninefold.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.BrokenRule;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.internal.backtrack.OrderedBacktracking;
import dev.ninefold.solve.internal.cdcl.HastySearch;
import dev.ninefold.solve.internal.count.CountPlanner;
import dev.ninefold.solve.internal.count.TreeWalk;
import dev.ninefold.testing.BruteForce;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.RandomRules;
import dev.ninefold.testing.RuleOracle;
import dev.ninefold.testing.RulePuzzles;
import dev.ninefold.testing.RulePuzzles.Solved;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way of solving finds what brute force finds. {@code -Dninefold.ruleSeeds=N} runs N times the puzzles. */
class RuleContractTest {
    private static final int SEEDS = Integer.getInteger("ninefold.ruleSeeds", 1);
    private static final int[] SIZES = {4, 4, 6, 6, 4, 4, 6, 6, 4, 4, 6, 6, 5, 5, 9};
    private static final int PARTS = 3;
    private static final int FEW = 30;

    private final Solver solver = new Solver();

    static List<String> names() {
        return Rule.names();
    }

    static List<Variant> variants() {
        return RulePuzzles.VARIANTS;
    }

    @ParameterizedTest
    @MethodSource("names")
    void eachRuleAlone(String name) {
        Random random = new Random(name.hashCode());
        RulePuzzles puzzles = new RulePuzzles(random);
        List<Solved> cases = new ArrayList<>();
        for (int i = 0; i < SIZES.length * SEEDS; i++) {
            int size = SIZES[i % SIZES.length];
            Layout layout = random.nextInt(3) == 0 ? puzzles.layout(size, Set.of()) : Layouts.of(size);
            List<String> names = Collections.nCopies(1 + random.nextInt(size), name);
            cases.add(i % 2 == 0 ? puzzles.planted(layout, names) : puzzles.arbitrary(layout, names));
        }
        assertEveryPathAgrees(cases, random);
        assertThat(cases)
                .anyMatch(each -> each.solutions().size() > 1
                        && each.puzzle().layout().ruleNames().contains(name));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void eachVariantAloneAndWithRules(Variant variant) {
        Random random = new Random(variant.ordinal());
        RulePuzzles puzzles = new RulePuzzles(random);
        List<Solved> cases = new ArrayList<>();
        for (int i = 0; i < SIZES.length * SEEDS; i++) {
            Layout layout = puzzles.layout(SIZES[i % SIZES.length], Set.of(variant));
            List<String> names = i % 3 == 0 ? List.of("ratio", "difference", "xv") : puzzles.names(i % 3 - 1);
            cases.add(i % 2 == 0 ? puzzles.planted(layout, names) : puzzles.arbitrary(layout, names));
        }
        assertEveryPathAgrees(cases, random);
        assertThat(cases).anyMatch(each -> !each.solutions().isEmpty());
    }

    @Test
    void mixesOfRules() {
        Random random = new Random(1);
        RulePuzzles puzzles = new RulePuzzles(random);
        List<Solved> cases = new ArrayList<>();
        for (int i = 0; i < 110 * SEEDS; i++) {
            Layout layout = puzzles.layout(SIZES[i % SIZES.length], Set.of());
            List<String> names = puzzles.names(2 + random.nextInt(2 * layout.size()));
            cases.add(i % 3 > 0 ? puzzles.planted(layout, names) : puzzles.arbitrary(layout, names));
        }
        assertEveryPathAgrees(cases, random);
        assertThat(cases.stream().map(each -> each.solutions().size())).contains(0, 1, 2);
    }

    @Test
    void cagesThatImplySums() {
        Random random = new Random(2);
        RulePuzzles puzzles = new RulePuzzles(random);
        List<Solved> cases = new ArrayList<>();
        for (int i = 0; i < 66 * SEEDS; i++) {
            Layout layout = puzzles.layout(SIZES[i % SIZES.length], Set.of());
            Grid solution = puzzles.solution(layout);
            RandomRules source = new RandomRules(layout, random);
            List<Rule> rules = new ArrayList<>(source.cages(solution, 3 + random.nextInt(4)));
            rules.subList(0, random.nextInt(3)).clear();
            if (i % 4 == 0) {
                Rule cage = rules.removeLast();
                rules.add(new Rule("cage", cage.cells(), List.of(cage.value().orElseThrow() + 1)));
            } else if (i % 4 == 1) {
                rules.addAll(source.cages(solution, 4).subList(0, 3));
            }
            List<String> sums = List.of("arrow", "little-killer", "region-sum", "x-sum", "zipper", "xv", "sandwich");
            rules.addAll(puzzles.rulesTrueOf(solution, i % 3 == 0 ? sums : List.of()));
            cases.add(puzzles.narrowed(layout.withRules(rules), solution));
        }
        assertEveryPathAgrees(cases, random);
        assertThat(cases.stream().map(each -> each.solutions().size())).contains(0, 1, 2);
    }

    @Test
    void puzzlesThatTakeHundredsOfWrongGuesses() {
        Random random = new Random(3);
        for (int hard = 0; hard < 2 * SEEDS; ) {
            Grid puzzle = hardPuzzle(5, 200, random);
            Optional<List<Grid>> solutions = BruteForce.solutions(puzzle, FEW, 200_000);
            if (solutions.isPresent()) {
                assertEveryPathAgrees(List.of(new Solved(puzzle, solutions.get())), random);
                hard++;
            }
        }
    }

    @Test
    void beyondBruteForceLearningLosesNoSolutionOfTheTree() {
        Random random = new Random(5);
        for (int i = 0; i < 2 * SEEDS; i++) {
            Grid puzzle = hardPuzzle(6, 500, random);
            Solved expected = new Solved(puzzle, TreeWalk.solutions(puzzle));
            RuleOracle oracle = new RuleOracle(puzzle.layout());
            assertThat(expected.solutions()).isNotEmpty().allMatch(grid -> oracle.isSolution(grid.digits()));
            assertSameSolutions(expected);
        }
    }

    /** A 9x9 puzzle of marks and rules, whose few solutions take more than so many guesses to count. */
    private static Grid hardPuzzle(int marksPerCell, int guesses, Random random) {
        RulePuzzles puzzles = new RulePuzzles(random);
        while (true) {
            Grid solution = RandomGrids.solution(Layout.classic(), random);
            List<Rule> rules = new ArrayList<>(puzzles.rulesTrueOf(solution, puzzles.names(marksPerCell - 2)));
            rules.addAll(new RandomRules(Layout.classic(), random)
                    .cages(solution, marksPerCell - 2)
                    .subList(0, 3));
            int[] marks = new int[81];
            for (int cell = 0; cell < marks.length; cell++) {
                marks[cell] = solution.allowed(cell);
                while (Integer.bitCount(marks[cell]) < Math.min(6, marksPerCell + cell % 2)) {
                    marks[cell] |= 1 << random.nextInt(9);
                }
            }
            Grid puzzle = Grid.empty(Layout.classic().withRules(rules)).withMarks(marks);
            if (new Solver(Budget.of(guesses)).count(puzzle, FEW).status() == Status.LIMIT
                    && new Solver(Budget.of(4L * guesses)).count(puzzle, FEW).exact()) {
                return puzzle;
            }
        }
    }

    @Test
    void countsInBulkAndInParts() {
        Random random = new Random(4);
        RulePuzzles puzzles = new RulePuzzles(random);
        for (int large = 0; large < SEEDS; ) {
            Grid solution = puzzles.solution(Layouts.of(6));
            Grid puzzle = Grid.empty(Layouts.of(6).withRules(puzzles.rulesTrueOf(solution, puzzles.names(4))));
            long seen = solver.enumerate(puzzle, 8000, _ -> {}).solutions();
            if (seen > Solver.COUNTED_SINGLY && seen < 8000) {
                List<Grid> solutions = BruteForce.first(20_000, puzzle, new RuleOracle(puzzle.layout()).demands());
                assertEveryPathAgrees(List.of(new Solved(puzzle, solutions)), random);
                large++;
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 25})
    void everyRuleSolvesOnLargeGrids(int size) {
        Random random = new Random(size);
        RulePuzzles puzzles = new RulePuzzles(random);
        for (String name : Rule.names()) {
            Grid solution = RandomGrids.anySolution(Layouts.of(size), random);
            List<Rule> rules = puzzles.rulesTrueOf(solution, Collections.nCopies(3, name));
            assertThat(rules).as(name).isNotEmpty();
            assertSolves(Layouts.of(size).withRules(rules), solution, random);
        }
        int side = (int) Math.sqrt(size);
        byte[] shiftedRows = new byte[size * size];
        for (int cell = 0; cell < shiftedRows.length; cell++) {
            shiftedRows[cell] = (byte) (1 + (cell / size * side + cell / size / side + cell) % size);
        }
        for (Variant variant : Variant.values()) {
            if (variant.isRule() || variant == Variant.DISJOINT) {
                Grid solution = Grid.of(Layouts.of(size, variant), shiftedRows);
                assertSolves(solution.layout().withRules(puzzles.rulesTrueOf(solution, List.of())), solution, random);
            }
        }
    }

    /** Blanks a quarter of the grid, and the cells of its first rules. */
    private void assertSolves(Layout layout, Grid solution, Random random) {
        byte[] digits = solution.digits();
        random.ints(digits.length / 4, 0, digits.length).forEach(cell -> digits[cell] = 0);
        layout.rules().stream()
                .limit(3)
                .flatMap(rule -> rule.cells().stream())
                .forEach(place -> digits[layout.cellAt(0, place.row(), place.column())] = 0);
        List<Grid> found = new ArrayList<>();
        solver.enumerate(Grid.of(layout, digits), 1000, found::add);
        RuleOracle oracle = new RuleOracle(layout);
        assertThat(found)
                .as("%s %s", layout, Rule.toText(layout.rules()))
                .contains(Grid.of(layout, solution.digits()))
                .allMatch(grid -> oracle.isSolution(grid.digits()));
    }

    private void assertEveryPathAgrees(List<Solved> cases, Random random) {
        List<Outcome> batch =
                solver.solveEach(cases.stream().map(Solved::puzzle).toList());
        for (int i = 0; i < cases.size(); i++) {
            Solved each = cases.get(i);
            assertThat(batch.get(i)).as("solveEach of %s", each).isEqualTo(solver.solve(each.puzzle()));
            assertSameSolutions(each);
            assertSameCounts(each, batch.get(i));
            assertSameBrokenRules(each, random);
        }
    }

    private void assertSameSolutions(Solved each) {
        List<String> expected = sorted(each.solutions());
        List<Grid> listed = new ArrayList<>();
        solver.enumerate(each.puzzle(), expected.size() + 1L, listed::add);
        assertThat(sorted(listed)).as("enumerate of %s", each).isEqualTo(expected);
        assertThat(sorted(HastySearch.solutions(each.puzzle())))
                .as("the hasty search of %s", each)
                .isEqualTo(expected);
        assertThat(OrderedBacktracking.solutions(each.puzzle()))
                .as("backtracking in each order of %s", each)
                .allSatisfy(found -> assertThat(sorted(found)).isEqualTo(expected));
        assertThat(sorted(TreeWalk.solutions(each.puzzle())))
                .as("the tree of %s", each)
                .isEqualTo(expected);
    }

    private void assertSameCounts(Solved each, Outcome outcome) {
        Grid puzzle = each.puzzle();
        int count = each.solutions().size();
        boolean faulty = puzzle.firstFault(Symbols.STANDARD).isPresent();
        Status status =
                faulty ? Status.INVALID : count == 0 ? Status.NONE : count == 1 ? Status.UNIQUE : Status.MULTIPLE;
        assertThat(outcome.status()).as("solve of %s", each).isEqualTo(status);
        assertThat(outcome.solution().map(each.solutions()::contains).orElse(count == 0))
                .as("the solution of %s", each)
                .isTrue();
        assertThat(solver.count(puzzle, Long.MAX_VALUE))
                .as("count of %s", each)
                .isEqualTo(new Count(status, count, true));
        assertThat(IntStream.range(0, PARTS)
                        .mapToLong(part -> solver.countPart(puzzle, Long.MAX_VALUE, part, PARTS)
                                .solutions())
                        .sum())
                .as("countPart of %s", each)
                .isEqualTo(count);
        // The solver leaves a count to the planner only when it is in the thousands.
        assertThat(IntStream.range(0, PARTS)
                        .mapToLong(part -> new CountPlanner(puzzle)
                                .count(Long.MAX_VALUE, part, PARTS, Budget.of(Solver.DEFAULT_MAX_STEPS))
                                .solutions())
                        .sum())
                .as("the planned count of %s", each)
                .isEqualTo(count);
    }

    private static void assertSameBrokenRules(Solved each, Random random) {
        Layout layout = each.puzzle().layout();
        List<Grid> full = new ArrayList<>(each.solutions().stream().limit(2).toList());
        full.add(new RulePuzzles(random).solution(layout));
        for (Grid grid : full) {
            if (grid.clashes().isEmpty()) {
                assertThat(grid.brokenRules().stream().map(BrokenRule::rule).collect(Collectors.toSet()))
                        .as("what %s breaks of %s", grid, each)
                        .isEqualTo(new RuleOracle(layout).brokenBy(grid.digits()));
            }
        }
    }

    private static List<String> sorted(List<Grid> grids) {
        return grids.stream()
                .map(grid -> Arrays.toString(grid.digits()))
                .sorted()
                .toList();
    }
}
