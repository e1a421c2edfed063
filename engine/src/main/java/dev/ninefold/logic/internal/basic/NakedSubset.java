package dev.ninefold.logic.internal.basic;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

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
import java.util.stream.Stream;

/** When n cells of a house have only n digits between them, the house's other cells lose those digits. */
public record NakedSubset(Technique technique, int size) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        Step.Pattern pattern = step.pattern();
        // How the subset's own digits are spread over its cells does not matter.
        return premises.ofCells(pattern.cells())
                .filter(gone -> !pattern.digits().contains(gone.digit()));
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Step.Pattern pattern = step.pattern();
        return Explanation.of(format(
                        "Between them, {} can hold only {}, so they use up those digits in {}.",
                        words.cells(pattern.cells()),
                        words.digits(DigitMasks.of(pattern.digits())),
                        words.houses(pattern.houses())))
                .pointingAt(pattern.houses());
    }

    @Override
    public String idea() {
        return "some cells of a house have only as many candidates between them as they can hold";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;

        private final SubsetSearch subsets = new SubsetSearch();
        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            this.tables = tables;

            fruitless = new FruitlessSearches(tables.houseCount);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int house = 0; house < tables.houseCount; house++) {
                int blank = state.blank[house];
                if (fruitless.canSkip(state.houseVersion, house) || Integer.bitCount(blank) <= size) {
                    continue;
                }
                subsets.start(size);
                for (int rest = blank; rest != 0; rest &= rest - 1) {
                    int spot = Bits.lowest(rest);
                    subsets.add(spot, state.candidates[tables.cellsOf[house][spot]]);
                }
                for (int i = 0, found = subsets.search(); i < found; i++) {
                    StepBuilder step = out.newStep();
                    step.eliminate(house, blank & ~subsets.members(i), subsets.union(i));
                    step.cells(house, subsets.members(i));
                    step.house(house);
                    step.digits(subsets.union(i));
                    if (out.atFullStrength() && out.wantsPatterns()) {
                        addOtherHouses(state, house, subsets.members(i), subsets.union(i), step);
                    }
                    if (out.report(technique)) {
                        return;
                    }
                }
                fruitless.searched(state.houseVersion, house, out);
            }
        }

        /** A subset in two houses is shown as one step. Where steps are only counted, it is one for each. */
        private void addOtherHouses(CandidateState state, int house, int spots, int digits, StepBuilder step) {
            for (LayoutTables.Overlap overlap : tables.overlaps[house]) {
                if ((spots & ~overlap.here()) != 0 || !step.hasEffect()) {
                    continue;
                }
                int targets = 0;
                for (int rest = digits; rest != 0; rest &= rest - 1) {
                    targets |= state.places(overlap.other(), Bits.lowest(rest)) & ~overlap.there();
                }
                if (targets != 0) {
                    step.eliminate(overlap.other(), targets, digits);
                    step.house(overlap.other());
                }
            }
        }
    }
}
