package dev.ninefold.logic.internal.fish;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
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

/** When a digit's places in n parallel lines lie in n crossing lines, it goes nowhere else in the crossing lines. */
public record Fish(Technique technique, int size) implements TechniqueDefinition {
    static final String IDEA = "the places of one digit in some parallel lines fit into as many crossing lines";

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(
                step.pattern().houses().subList(0, size), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<House> houses = step.pattern().houses();
        Sentence digit = words.digit(step.pattern().digits().getFirst());
        List<House> bases = houses.subList(0, size);
        return Explanation.of(format(
                        "The {0}s of {1} can only be in {2}, one in each. So no other cell of {2} can be {0}.",
                        digit, words.houses(bases), words.houses(houses.subList(size, houses.size()))))
                .pointingAt(bases);
    }

    @Override
    public String idea() {
        return IDEA;
    }

    private final class Search implements Finder {
        private final LayoutTables tables;

        private final FishLines[] orientations;
        private final SubsetSearch subsets = new SubsetSearch();
        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            this.tables = tables;

            orientations = FishLines.of(tables).toArray(FishLines[]::new);
            fruitless = new FruitlessSearches(tables.size);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int digit = 0; digit < tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit) || (size > 3 && state.fitsTemplates(digit))) {
                    continue;
                }
                for (FishLines fishLines : orientations) {
                    subsets.start(size);
                    for (int i = 0; i < fishLines.bases.length; i++) {
                        int places = state.places(fishLines.bases[i], digit);
                        if (places != 0 && Integer.bitCount(places) <= size) {
                            subsets.add(i, fishLines.coversOf(i, places));
                        }
                    }
                    for (int i = 0, found = subsets.search(); i < found; i++) {
                        if (report(state, fishLines, digit, subsets.members(i), subsets.union(i), out)) {
                            return;
                        }
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        private boolean report(
                CandidateState state, FishLines fishLines, int digit, int bases, int covers, StepCollector out) {
            StepBuilder step = out.newStep();
            for (int rest = covers; rest != 0; rest &= rest - 1) {
                int cover = fishLines.covers[Bits.lowest(rest)];
                step.eliminate(
                        cover, fishLines.outside(Bits.lowest(rest), state.places(cover, digit), bases), 1 << digit);
            }
            if (!step.hasEffect()) {
                return false;
            }
            for (int rest = bases; rest != 0; rest &= rest - 1) {
                int base = fishLines.bases[Bits.lowest(rest)];
                step.house(base);
                step.cells(base, state.places(base, digit));
            }
            for (int rest = covers; rest != 0; rest &= rest - 1) {
                step.house(fishLines.covers[Bits.lowest(rest)]);
            }
            step.digits(1 << digit);
            return out.report(technique);
        }
    }
}
