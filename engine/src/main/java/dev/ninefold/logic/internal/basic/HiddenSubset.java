package dev.ninefold.logic.internal.basic;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.search.SubsetSearch;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * When n digits have only n places in a house, those cells lose their other candidates. The direct form asks that this
 * leave a hidden single in the same house, and only places that.
 */
public record HiddenSubset(Technique technique, int size) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        Step.Pattern pattern = step.pattern();
        List<Integer> digits = Stream.concat(
                        pattern.digits().stream(), step.placements().stream().map(Candidate::digit))
                .toList();
        // How the subset's own digits are spread over its cells does not matter.
        return premises.ofPlaces(pattern.houses(), digits)
                .filter(gone -> !pattern.cells().contains(gone.cell()));
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Step.Pattern pattern = step.pattern();
        House house = pattern.houses().getFirst();
        Sentence text = format(
                "The only places for {} in {} are {}, which leaves no room there for other digits.",
                words.digits(DigitMasks.of(pattern.digits())),
                house.phrase(),
                words.cells(pattern.cells()));
        for (Candidate placed : step.placements()) {
            text = format("{} Then the {}", text, words.onlyPlace(placed, house));
        }
        return Explanation.of(text).pointingAt(pattern.houses());
    }

    @Override
    public String idea() {
        return "some digits have only as many places in a house as they need";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;

        private final boolean direct;

        private final SubsetSearch subsets = new SubsetSearch();
        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            this.tables = tables;

            direct = technique == Technique.DIRECT_HIDDEN_PAIR || technique == Technique.DIRECT_HIDDEN_TRIPLE;

            fruitless = new FruitlessSearches(tables.houseCount);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int house = 0; house < tables.houseCount; house++) {
                int missing = state.missing[house];
                if (fruitless.canSkip(state.houseVersion, house) || Integer.bitCount(missing) <= size) {
                    continue;
                }
                subsets.start(size);
                for (int rest = missing; rest != 0; rest &= rest - 1) {
                    int digit = Bits.lowest(rest);
                    subsets.add(digit, state.places(house, digit));
                }
                for (int i = 0, found = subsets.search(); i < found; i++) {
                    if (report(state, house, subsets.members(i), subsets.union(i), out)) {
                        return;
                    }
                }
                fruitless.searched(state.houseVersion, house, out);
            }
        }

        private boolean report(CandidateState state, int house, int digits, int spots, StepCollector out) {
            if (!direct) {
                describe(house, digits, spots, out).eliminate(house, spots, ~digits);
                return out.report(technique);
            }
            for (int rest = state.missing[house] & ~digits & ~state.hiddenSingles[house]; rest != 0; rest &= rest - 1) {
                int digit = Bits.lowest(rest);
                int left = state.places(house, digit) & ~spots;
                if (Integer.bitCount(left) == 1) {
                    describe(house, digits, spots, out).place(tables.cellsOf[house][Bits.lowest(left)], digit);
                    if (out.report(technique)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private static StepBuilder describe(int house, int digits, int spots, StepCollector out) {
            StepBuilder step = out.newStep();
            step.cells(house, spots);
            step.house(house);
            step.digits(digits);
            return step;
        }
    }
}
