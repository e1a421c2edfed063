package dev.ninefold.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.generate.Minimizer;
import dev.ninefold.grid.BrokenRule;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.BruteForce;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.RandomRules;
import dev.ninefold.testing.RuleOracle;
import dev.ninefold.testing.RuleOracle.Demand;
import dev.ninefold.testing.RulePuzzles;
import dev.ninefold.testing.RulePuzzles.Solved;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CheckRulesTest {
    private static final int SEEDS = Integer.getInteger("ninefold.ruleSeeds", 1);

    @Test
    void everyDiagnosisAgreesWithBruteForce() {
        Random random = new Random(1);
        RulePuzzles puzzles = new RulePuzzles(random);
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int i = 0; i < 240 * SEEDS; i++) {
            // Brute force cannot refute a few clues on an otherwise empty 6x6 grid.
            boolean large = i % 8 == 0;
            Layout layout = large ? Layouts.of(6) : puzzles.layout(4, Set.of());
            List<String> names = puzzles.names(1 + random.nextInt(6));
            Solved each = large || i % 3 == 0 ? puzzles.planted(layout, names) : puzzles.arbitrary(layout, names);
            if (i % 4 == 1) {
                Grid changed = each.puzzle().withoutMarks();
                for (int cell : random.ints(3, 0, 16).toArray()) {
                    changed = changed.with(cell, 1 + random.nextInt(4));
                }
                each = new Solved(
                        changed,
                        BruteForce.solutions(changed, 288, Long.MAX_VALUE).orElseThrow());
            }
            Diagnosis diagnosis = new Checker().check(each.puzzle());
            seen.add(diagnosis.status());
            switch (diagnosis) {
                case Diagnosis.Proper proper -> assertSpare(each, proper);
                case Diagnosis.Ambiguous ambiguous -> assertAmbiguity(each, ambiguous);
                case Diagnosis.Unsolvable unsolvable -> assertContradiction(each, unsolvable);
                case Diagnosis.Clashing clashing -> {
                    assertThat(each.solutions()).isEmpty();
                    assertThat(clashing.clashes().size()
                                    + clashing.brokenRules().size())
                            .isPositive();
                }
                case Diagnosis.Undecided _ -> throw new AssertionError("undecided: " + each);
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Status.UNIQUE, Status.MULTIPLE, Status.NONE, Status.INVALID);
    }

    private static void assertSpare(Solved each, Diagnosis.Proper proper) {
        Grid puzzle = each.puzzle();
        assertThat(proper).as("%s", each).isEqualTo(new Diagnosis.Proper(spare(puzzle), true));
        Grid minimal = new Minimizer().minimize(puzzle).minimal().orElseThrow();
        assertThat(solutions(minimal)).isEqualTo(each.solutions());
        assertThat(spare(minimal)).isEmpty();
    }

    private static List<Integer> spare(Grid puzzle) {
        return cells(
                puzzle,
                cell -> puzzle.digit(cell) != 0
                        && solutions(puzzle.with(cell, 0)).size() == 1);
    }

    private static void assertAmbiguity(Solved each, Diagnosis.Ambiguous ambiguous) {
        Grid puzzle = each.puzzle();
        Grid first = each.solutions().getFirst();
        assertThat(ambiguous.cells())
                .as("%s", each)
                .isEqualTo(cells(
                        puzzle,
                        cell -> each.solutions().stream().anyMatch(other -> other.digit(cell) != first.digit(cell))));
        assertThat(ambiguous.swaps())
                .isNotEmpty()
                .allMatch(swap -> each.solutions().stream()
                        .anyMatch(a -> each.solutions().stream()
                                .anyMatch(b -> swap.cells().equals(cells(a, cell -> a.digit(cell) != b.digit(cell))))));
        Grid mended = ambiguous.mended();
        assertThat(solutions(mended)).hasSize(1).isSubsetOf(each.solutions());
        assertThat(spare(mended)).allMatch(cell -> puzzle.digit(cell) != 0);
    }

    private static void assertContradiction(Solved each, Diagnosis.Unsolvable found) {
        Grid puzzle = each.puzzle();
        Grid core = puzzle;
        for (int cell : cells(puzzle, cell -> !found.contradiction().contains(cell))) {
            core = core.with(cell, 0);
        }
        List<String> all = Stream.concat(puzzle.layout().shape().variants().stream(), puzzle.layout().rules().stream())
                .map(Object::toString)
                .toList();
        assertThat(isSolvable(core, found.rules())).as("%s", each).isFalse();
        for (int cell : found.contradiction()) {
            assertThat(isSolvable(core.with(cell, 0), found.rules()))
                    .as("%s", each)
                    .isTrue();
        }
        for (String rule : found.rules()) {
            assertThat(isSolvable(core, without(found.rules(), rule)))
                    .as("%s", each)
                    .isTrue();
        }
        assertThat(found.suspects())
                .containsExactlyInAnyOrderElementsOf(cells(puzzle, cell -> isSolvable(puzzle.with(cell, 0), all)));
        assertThat(found.suspectRules())
                .containsExactlyInAnyOrderElementsOf(all.stream()
                        .filter(rule -> isSolvable(puzzle, without(all, rule)))
                        .toList());
    }

    @Test
    void namesTheRuleThatTheGivensBreak() {
        Grid puzzle =
                Grid.parse(Layouts.of(4).withRules(Rule.parseAll("odd::r4c4;cage:4:r1c1,r1c2")), "12" + ".".repeat(14));

        assertThat(new Checker().check(puzzle))
                .isEqualTo(
                        new Diagnosis.Clashing(List.of(), List.of(new BrokenRule("cage:4:r1c1,r1c2", List.of(0, 1)))));
    }

    @Test
    void aDotThatIsLeftOutStillSparesItsPair() {
        List<Rule> rules = Rule.parseAll("xv:10:r1c1,r1c2;cage:5:r1c1,r1c2");
        Grid puzzle = Grid.empty(Layouts.of(9, Variant.NON_XV).withRules(rules));

        Diagnosis.Unsolvable found = (Diagnosis.Unsolvable) new Checker().check(puzzle);

        assertThat(found.rules()).containsExactly("xv:10:r1c1,r1c2", "cage:5:r1c1,r1c2");
        assertThat(found.suspectRules()).containsExactlyInAnyOrderElementsOf(found.rules());
    }

    @Test
    void findsOneImpossibleRuleAmongTheMostThatAPuzzleMayHave() {
        List<Rule> rules = new ArrayList<>(Collections.nCopies(Rule.MAX_RULES, Rule.of("region", "", "r1c1,r5c5")));
        rules.set(1234, Rule.of("cage", "2", "r1c1,r1c2"));
        List<String> cage = List.of("cage:2:r1c1,r1c2");

        assertThat(new Checker().check(Grid.empty(Layout.classic().withRules(rules))))
                .isEqualTo(new Diagnosis.Unsolvable(List.of(), List.of(), cage, cage));
    }

    @Test
    void aSmallBudgetLeavesTheContradictionTrue() {
        Random random = new Random(2);
        Grid solution = RandomGrids.solution(Layouts.of(6), random);
        List<Rule> rules = new ArrayList<>(new RandomRules(Layouts.of(6), random).cages(solution, 3));
        Rule cage = rules.removeFirst();
        rules.add(new Rule("cage", cage.cells(), List.of(cage.value().orElseThrow() + 1)));
        Grid puzzle = Grid.empty(Layouts.of(6).withRules(rules));

        Diagnosis.Unsolvable found = (Diagnosis.Unsolvable) new Checker(Budget.of(36)).check(puzzle);

        assertThat(found.rules()).contains(rules.getLast().toString());
        assertThat(new Solver()
                        .solve(Grid.empty(Layouts.of(6).withRules(Rule.parseAll(String.join(";", found.rules())))))
                        .status())
                .isEqualTo(Status.NONE);
    }

    private static List<String> without(List<String> rules, String rule) {
        List<String> rest = new ArrayList<>(rules);
        rest.remove(rule);
        return rest;
    }

    private static boolean isSolvable(Grid grid, List<String> rules) {
        RuleOracle oracle = new RuleOracle(grid.layout());
        List<Demand> demands = rules.stream()
                .map(rule -> rule.contains(":")
                        ? oracle.demands(Rule.parseAll(rule).getFirst())
                        : oracle.demands(Variant.parse(rule).iterator().next()))
                .flatMap(List::stream)
                .toList();
        return !BruteForce.first(1, grid, demands).isEmpty();
    }

    private static List<Grid> solutions(Grid grid) {
        return BruteForce.first(2, grid, new RuleOracle(grid.layout()).demands());
    }

    private static List<Integer> cells(Grid grid, IntPredicate wanted) {
        return IntStream.range(0, grid.layout().cellCount())
                .filter(wanted)
                .boxed()
                .toList();
    }
}
