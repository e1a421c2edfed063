package dev.ninefold.symmetry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.BruteForce;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RuleOracle;
import dev.ninefold.testing.RulePuzzles;
import dev.ninefold.testing.RulePuzzles.Solved;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShuffleRulesTest {
    private static final int SEEDS = Integer.getInteger("ninefold.ruleSeeds", 1);

    private final Random random = new Random(1);
    private final RulePuzzles puzzles = new RulePuzzles(random);

    @Test
    void underEachRuleTheSolutionsMapOntoEachOther() {
        for (String name : Rule.names()) {
            for (int i = 0; i < 3 * SEEDS; i++) {
                assertSolutionsMap(puzzles.planted(Layouts.of(4 + i % 3), List.of(name, name)));
            }
        }
    }

    @Test
    void underEachVariantAndMixTheSolutionsMapOntoEachOther() {
        for (Variant variant : RulePuzzles.VARIANTS) {
            for (int i = 0; i < 6 * SEEDS; i++) {
                assertSolutionsMap(
                        puzzles.planted(puzzles.layout(4 + i % 3, Set.of(variant)), puzzles.names(i / 3 % 3)));
            }
        }
    }

    private void assertSolutionsMap(Solved each) {
        for (int index = 0; index < 3; index++) {
            Mapping mapping = Shuffle.mapping(each.puzzle().layout(), random.nextLong(), index);
            Grid shuffled = mapping.apply(each.puzzle());
            assertThat(Set.copyOf(BruteForce.first(1000, shuffled, new RuleOracle(shuffled.layout()).demands())))
                    .as("%s", each)
                    .isEqualTo(each.solutions().stream().map(mapping::apply).collect(Collectors.toSet()));
            assertThat(mapping.inverse().apply(shuffled)).isEqualTo(each.puzzle());
        }
    }

    @Test
    void aJigsawTurnsOnlyWhereItsDisjointGroupsSurvive() {
        Layout layout = Layout.of(new Shape(Set.of(Variant.JIGSAW, Variant.DISJOINT), Box.ofSize(6), Layouts.REGIONS));
        for (int index = 0; index < 30; index++) {
            Mapping mapping = Shuffle.mapping(layout, 1, index);
            assertThat(houses(layout, mapping::cell))
                    .isEqualTo(houses(mapping.apply(Grid.empty(layout)).layout(), cell -> cell));
        }
        assertThat(distinct(layout, mapping -> mapping.cell(1))).isEqualTo(2);
    }

    private static Set<Set<Integer>> houses(Layout layout, Function<Integer, Integer> move) {
        return new RuleOracle(layout)
                .houses().stream()
                        .map(house -> house.stream().map(move).collect(Collectors.toSet()))
                        .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            9 | classic                     | cage:3:r1c1,r1c2                | 8 | 1
            9 | classic                     | cage::r1c1,r1c2                 | 8 | 9
            9 | anti-knight                 | ''                              | 8 | 9
            9 | anti-knight,non-consecutive | ''                              | 8 | 2
            9 | x,windoku,disjoint          | whisper::r1c1,r1c2              | 8 | 2
            9 | main-diagonal               | whisper::r1c1,r1c2;odd::r5c5    | 4 | 1
            6 | classic                     | thermo::r1c1,r1c2               | 4 | 1
            7 | classic                     | region-sum::r1c1,r1c2,r2c1      | 4 | 1
            9 | classic                     | row-index::r1c1                 | 1 | 1
            9 | classic                     | arrow:2:r1c1,r1c2,r1c3,r1c4     | 1 | 1
            """)
    void usesEveryMoveThatTheRulesAllow(int size, String variants, String rules, int turns, int imagesOfOne) {
        Layout layout = Layout.of(new Shape(Variant.parse(variants), Box.ofSize(size), null))
                .withRules(Rule.parseAll(rules));

        assertThat(distinct(layout, mapping -> mapping.cell(1))).isEqualTo(turns);
        assertThat(distinct(layout, mapping -> mapping.digit(1))).isEqualTo(imagesOfOne);
    }

    private static long distinct(Layout layout, Function<Mapping, Integer> image) {
        return IntStream.range(0, 100)
                .mapToObj(index -> image.apply(Shuffle.mapping(layout, 1, index)))
                .distinct()
                .count();
    }
}
