package dev.ninefold.logic.internal.basic;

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
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.logic.internal.state.LayoutTables.Overlap;
import java.util.List;
import java.util.stream.Stream;

/**
 * A digit whose places in one house all lie in a second house goes nowhere else in the second. It is pointing when the
 * first house is a box, and claiming when it is a line. The direct forms only place the hidden single that this leaves
 * in a third house, of the first one's kind.
 */
public record LockedCandidates(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        List<House> houses = step.pattern().houses();
        // A direct form also relies on the third house, in which it places the digit.
        return premises.ofPlaces(
                step.placements().isEmpty() ? List.of(houses.getFirst()) : List.of(houses.getFirst(), houses.getLast()),
                step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<House> houses = step.pattern().houses();
        Sentence digit = words.digit(step.pattern().digits().getFirst());
        Sentence text = format(
                "The {0} of {1} is in {2}. That is in {3} as well, so no other cell there can be {0}.",
                digit,
                houses.get(0).phrase(),
                words.cells(step.pattern().cells(), "or"),
                houses.get(1).phrase());
        for (Candidate placed : step.placements()) {
            text = format("{} Then the {}", text, words.onlyPlace(placed, houses.getLast()));
        }
        return Explanation.of(text).pointingAt(houses.subList(0, 1));
    }

    @Override
    public String idea() {
        return "all places of a digit in one house also lie in a second house";
    }

    @Override
    public String nameWithArticle() {
        return "a " + name() + " digit";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;

        private final int firstHouse;
        private final int endHouse;
        private final boolean direct;
        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            boolean fromBoxes = technique == Technique.POINTING || technique == Technique.DIRECT_POINTING;
            this.tables = tables;

            direct = technique == Technique.DIRECT_POINTING || technique == Technique.DIRECT_CLAIMING;
            firstHouse = fromBoxes ? 0 : tables.boxCount;
            endHouse = fromBoxes ? tables.boxCount : tables.houseCount;
            fruitless = new FruitlessSearches(tables.size);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int digit = 0; digit < tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit)) {
                    continue;
                }
                for (int house = firstHouse; house < endHouse; house++) {
                    int places = state.places(house, digit);
                    if ((places & (places - 1)) == 0) {
                        continue;
                    }
                    for (Overlap overlap : tables.overlaps[house]) {
                        if ((places & ~overlap.here()) == 0 && locked(state, house, overlap, digit, out)) {
                            return;
                        }
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        private boolean locked(CandidateState state, int house, Overlap overlap, int digit, StepCollector out) {
            int cover = overlap.other();
            int targets = state.places(cover, digit) & ~overlap.there();
            if (targets == 0) {
                return false;
            }
            if (!direct) {
                describe(state, house, cover, digit, out).eliminate(cover, targets, 1 << digit);
                return out.report(technique);
            }
            for (Overlap third : tables.overlaps[cover]) {
                int left = state.places(third.other(), digit) & ~third.there();
                int shared = state.places(cover, digit) & third.here();
                if (Integer.bitCount(left) == 1
                        && shared != 0
                        && (shared & ~targets) == 0
                        && tables.houses[third.other()].kind() == tables.houses[house].kind()) {
                    StepBuilder step = describe(state, house, cover, digit, out);
                    step.house(third.other());
                    step.place(tables.cellsOf[third.other()][Bits.lowest(left)], digit);
                    if (out.report(technique)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private static StepBuilder describe(CandidateState state, int house, int cover, int digit, StepCollector out) {
            StepBuilder step = out.newStep();
            step.cells(house, state.places(house, digit));
            step.house(house);
            step.house(cover);
            step.digits(1 << digit);
            return step;
        }
    }
}
