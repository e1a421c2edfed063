package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.Layouts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChainTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "forcing-chain, false, ....94..3..6....2.2....8...84....3......8...15..1.3....574....9..4.......9.....76",
        "forcing-x-chain, false, .86..32.....524.6...48..1....8...6.........1..1..687..53.6................7239.5.",
        "region-forcing-chain, false, 31..2...749..65.2...6...5.....2...4.....74..8.....81......3...4......6.57...5..3.",
        "cycle, false, ..8..3..5.4..5....3.....6271.64..8...2.........39.1......84......5..6.7...2..5...",
        "nishio, false, ..86..7...9..7..6..57.28....8.15...4..93.....3......17..27....1.....16..96.2.....",
        "y-cycle, false, .....9..55....4.3..2418..6..5..12...2.....8.37......42..6....19.............31.2.",
        "cell-forcing-chain, false, ...7...3......4...83.2....5...6...5.183.....6.6.3.9.8...8.....1..2.7....45..9.7..",
        "dynamic-forcing-chain, false, ......9.1.9.2.1....28..........2...5..9.....3.5...38.4..36.2...4..5.71.....4....6",
        "x-cycle, false, ...8.....8....5..17.4...8.6...7...3...7....1.1..6...979.1..2...46..1.3.2...3.....",
        "dynamic-forcing-chain-plus, true, ...1.5.6...6.............2........1...7..4...93..8..5...........7.5......6..37.94",
        "nested-forcing-chain, true, ......4...1..2.......3.6...5...........8...9..2..6.7..3...7...............7549.3."
    })
    void everyLinkCanBeCheckedOnTheGrid(String name, boolean diagonals, String cells) {
        Technique technique = Technique.named(name).orElseThrow();
        Grid puzzle = Grid.parse(diagonals ? Layouts.of(9, Variant.X) : Layout.classic(), cells);
        Grid solution = new Solver().solve(puzzle).solution().orElseThrow();
        Position position = Positions.justBefore(puzzle, technique);
        List<Step> steps = PositionBuilder.all(position, technique);
        assertThat(steps).isNotEmpty().allMatch(step -> SoundnessTest.agrees(step, solution));
        for (Step step : steps) {
            assertThat(step.pattern().chains()).isNotEmpty().allSatisfy(chain -> check(chain, position, Set.of()));
            assertThat(proves(step)).as("%s", step).isTrue();
        }
        Step easiest = new Reasoner(Order.SCALE, Budget.of(Long.MAX_VALUE))
                .next(position)
                .orElseThrow();
        assertThat(steps).map(Step::rating).contains(easiest.rating()).noneMatch(easiest.rating()::isAbove);
    }

    /** Whether the chains close a cycle, contradict each other, or all end in the step's effect. */
    private static boolean proves(Step step) {
        List<Chain> chains = step.pattern().chains();
        Chain first = chains.getFirst();
        if (step.technique().toString().endsWith("cycle")) {
            return first.conclusion().equals(first.assumption());
        }
        Chain.Fact effect = step.placements().isEmpty()
                ? new Chain.Fact(step.eliminations().getFirst(), false)
                : new Chain.Fact(step.placements().getFirst(), true);
        return chains.stream().allMatch(chain -> chain.conclusion().equals(effect))
                || (chains.stream().allMatch(chain -> chain.assumption().equals(not(effect)))
                        && first.conclusion().equals(not(chains.getLast().conclusion())));
    }

    private static void check(Chain chain, Position position, Set<Chain.Fact> granted) {
        Set<Chain.Fact> known = new HashSet<>(Set.of(chain.assumption()));
        for (Chain.Link link : chain.links()) {
            assertThat(known).containsAll(link.causes());
            Set<Chain.Fact> usable = new HashSet<>(granted);
            usable.addAll(link.causes());
            if (link.reason() == Chain.Reason.CELL || link.reason() == Chain.Reason.HOUSE) {
                assertThat(follows(link, position, usable)).as("%s", link).isTrue();
            }
            assertThat(link.nested().isEmpty()).isEqualTo(link.reason() != Chain.Reason.NESTED);
            link.nested().forEach(inner -> check(inner, position, usable));
            known.add(link.effect());
        }
    }

    private static boolean follows(Chain.Link link, Position position, Set<Chain.Fact> usable) {
        Candidate effect = link.effect().candidate();
        Layout layout = position.layout();
        boolean inCell = link.reason() == Chain.Reason.CELL;
        if (!link.effect().on()) {
            Candidate cause = link.causes().getFirst().candidate();
            return link.causes().getFirst().on()
                    && (inCell
                            ? cause.cell() == effect.cell() && cause.digit() != effect.digit()
                            : cause.digit() == effect.digit() && layout.sees(cause.cell(), effect.cell()));
        }
        Stream<Stream<Candidate>> groups = inCell
                ? Stream.of(
                        IntStream.rangeClosed(1, layout.size()).mapToObj(digit -> new Candidate(effect.cell(), digit)))
                : layout.houses().stream()
                        .map(house ->
                                IntStream.of(house.cells()).mapToObj(cell -> new Candidate(cell, effect.digit())));
        return groups.anyMatch(group -> group.filter(
                        each -> (position.candidates(each.cell()) >> (each.digit() - 1) & 1) != 0)
                .filter(each -> !usable.contains(new Chain.Fact(each, false)))
                .toList()
                .equals(List.of(effect)));
    }

    private static Chain.Fact not(Chain.Fact fact) {
        return new Chain.Fact(fact.candidate(), !fact.on());
    }
}
