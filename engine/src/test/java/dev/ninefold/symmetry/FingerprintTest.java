package dev.ninefold.symmetry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.logic.Position;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.RulePuzzles;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FingerprintTest {

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.ninefold.logic.SoundnessTest#shapes")
    void aShuffleKeepsItAndAChangedGivenDoesNot(Layout layout) {
        Random random = new Random(1);
        Grid full = RandomGrids.anySolution(layout, random);
        Grid puzzle = full;
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            puzzle = random.nextBoolean() || cell == 0 ? puzzle : puzzle.with(cell, 0);
        }
        for (Grid grid : layout.cellCount() > 81
                ? List.of(puzzle)
                : List.of(puzzle, full, Grid.empty(layout), Position.of(puzzle).toGrid())) {
            long fingerprint = Fingerprint.of(grid);
            assertThat(IntStream.range(0, 3).mapToLong(index -> Fingerprint.of(Shuffle.of(grid, 5, index))))
                    .containsOnly(fingerprint);
        }
        assertThat(Fingerprint.of(puzzle.with(0, 0))).isNotEqualTo(Fingerprint.of(puzzle));
    }

    /** Published counts: 2 essentially different 4x4 grids, and 49 of 6x6. */
    @ParameterizedTest
    @CsvSource({"4, 2, 100", "6, 49, 1500"})
    void fullGridsFallIntoTheKnownNumberOfClasses(int size, int classes, int draws) {
        Random random = new Random(2);
        Set<Long> met = new HashSet<>();
        for (int i = 0; i < draws; i++) {
            met.add(Fingerprint.of(RandomGrids.anySolution(Layouts.of(size), random)));
        }
        // The rarest classes of 6x6 hold less than one grid in a thousand.
        assertThat(met.size()).isBetween(classes - classes / 8, classes);
    }

    @ParameterizedTest
    @MethodSource("dev.ninefold.logic.RuleSoundnessTest#names")
    void underRulesAShuffleKeepsItAndSoDoesTheOrderOfTheRules(String name) {
        RulePuzzles source = new RulePuzzles(new Random(name.hashCode()));
        Grid full = source.solution(Layout.classic());
        List<Rule> rules = source.rulesTrueOf(full, List.of(name, name));
        byte[] digits = Arrays.copyOf(Arrays.copyOf(full.digits(), 30), 81);
        Grid puzzle = Grid.of(full.layout().withRules(rules), digits);
        long fingerprint = Fingerprint.of(puzzle);

        assertThat(IntStream.range(0, 6).mapToLong(index -> Fingerprint.of(Shuffle.of(puzzle, 5, index))))
                .containsOnly(fingerprint);
        assertThat(Fingerprint.of(Grid.of(full.layout().withRules(rules.reversed()), digits)))
                .isEqualTo(fingerprint);
        assertThat(Fingerprint.of(Grid.of(full.layout(), digits))).isNotEqualTo(fingerprint);
    }

    @Test
    void aCagesSumCountsAndTheOrderOfItsCellsDoesNot() {
        Function<String, Long> of = rules -> Fingerprint.of(
                Grid.empty(Layout.classic().withRules(Rule.parseAll(rules))).with(40, 1));
        assertThat(of.apply("cage:9:r1c1,r1c2,r2c2"))
                .isEqualTo(of.apply("cage:9:r2c2,r1c1,r1c2"))
                .isNotEqualTo(of.apply("cage:10:r1c1,r1c2,r2c2"));
        assertThat(of.apply("thermo::r5c5,r5c6,r5c7")).isNotEqualTo(of.apply("thermo::r5c7,r5c6,r5c5"));
    }

    static List<String> undirectedRules() {
        Set<String> directed = Set.of("thermo", "slow-thermo", "arrow", "greater", "x-sum", "skyscraper");
        return Rule.names().stream().filter(name -> !directed.contains(name)).toList();
    }

    @ParameterizedTest
    @MethodSource("undirectedRules")
    void aRuleWithoutADirectionMayBeListedFromEitherEnd(String name) {
        RulePuzzles source = new RulePuzzles(new Random(name.hashCode()));
        Grid full = source.solution(Layout.classic());
        for (Rule rule : source.rulesTrueOf(full, List.of(name, name, name))) {
            Rule reversed = new Rule(rule.name(), rule.cells().reversed(), rule.values());
            assertThat(fingerprint(full, reversed)).as("%s", rule).isEqualTo(fingerprint(full, rule));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "region-sum::r1c3,r1c4,r2c5,r3c6,r3c7,r4c7 region-sum::r4c7,r3c7,r3c6,r2c5,r1c4,r1c3 true",
                "region-sum::r3c3,r3c4,r4c4,r4c3,r3c3 region-sum::r4c4,r4c3,r3c3,r3c4,r4c4 true",
                "modular::r3c3,r3c4,r3c5,r4c5,r4c4,r4c3,r3c3 modular::r3c5,r4c5,r4c4,r4c3,r3c3,r3c4,r3c5 true",
                "quad:12:r1c1,r1c2,r2c1,r2c2 quad:21:r1c2,r1c1,r2c1,r2c2 true",
                "between::r1c1,r1c2,r2c2 between::r1c2,r1c1,r2c2 false"
            })
    void anotherListingCountsOnlyIfItSaysSomethingElse(String one, String other, boolean same) {
        Grid full = RandomGrids.anySolution(Layout.classic(), new Random(3));
        assertThat(fingerprint(full, Rule.parseAll(one).getFirst())
                        == fingerprint(full, Rule.parseAll(other).getFirst()))
                .isEqualTo(same);
    }

    private static long fingerprint(Grid digits, Rule rule) {
        return Fingerprint.of(Grid.of(digits.layout().withRules(List.of(rule)), digits.digits()));
    }
}
