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
import dev.ninefold.logic.internal.search.ConjugatePairs;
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
 * A digit's places in a box all lie in two lines, and one end of a conjugate pair lies in the first of those.
 *
 * <pre>
 *   . x . |
 *   x . x | --- near
 *   . x . |      ||
 *     |          ||
 *     * ------- far
 * </pre>
 *
 * Either the far end holds the digit, or the near end does and pushes the box's into the second line.
 */
public record EmptyRectangle(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(
                step.pattern().houses().subList(0, 2), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<House> houses = step.pattern().houses();
        Sentence digit = words.digit(step.pattern().digits().getFirst());
        List<Integer> pair = step.pattern().cells();
        return Explanation.of(format(
                        "The {0} of {2} is in {5} or {6}. If it is in {5}, the {0} of {1} is not in {3}, and so is in "
                                + "{4}. Either way, a cell in the rest of {4} that sees {6} cannot be {0}.",
                        digit,
                        houses.get(0).phrase(),
                        houses.get(1).phrase(),
                        houses.get(2).phrase(),
                        houses.get(3).phrase(),
                        words.cell(pair.get(0)),
                        words.cell(pair.get(1))))
                .pointingAt(houses.subList(0, 2));
    }

    @Override
    public String idea() {
        return "the places of a digit in a box lie on two lines, and one of them meets a line with only two places";
    }

    private final class Search implements Finder {
        private final LayoutTables tables;
        private final ConjugatePairs pairs = new ConjugatePairs();
        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            this.tables = tables;
            fruitless = new FruitlessSearches(tables.size);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            for (int digit = 0; digit < tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit) || state.fitsTemplates(digit)) {
                    continue;
                }
                pairs.load(state, digit);
                for (int box = 0; box < tables.boxCount; box++) {
                    if (findInBox(state, box, digit, out)) {
                        return;
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        private boolean findInBox(CandidateState state, int box, int digit, StepCollector out) {
            int places = state.places(box, digit);
            for (Overlap first : tables.overlaps[box]) {
                int left = places & ~first.here();
                if (left == 0 || left == places || first.other() < tables.boxCount) {
                    continue;
                }
                for (Overlap second : tables.overlaps[box]) {
                    if ((left & ~second.here()) == 0
                            && (places & ~second.here()) != 0
                            && second.other() >= tables.boxCount
                            && tables.houses[second.other()].kind() != tables.houses[first.other()].kind()
                            && findPair(state, box, first, second, digit, out)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private boolean findPair(
                CandidateState state, int box, Overlap first, Overlap second, int digit, StepCollector out) {
            for (int near = 0; near < pairs.ends(); near++) {
                int far = pairs.partner(near);
                if ((tables.spot(first.other(), pairs.cell(near)) & ~first.there()) == 0
                        || tables.spot(box, far) != 0) {
                    continue;
                }
                StepBuilder step = out.newStep();
                for (int rest = state.places(second.other(), digit) & ~second.there(); rest != 0; rest &= rest - 1) {
                    int cell = tables.cellsOf[second.other()][Bits.lowest(rest)];
                    if (tables.sees(cell, far)) {
                        step.eliminate(cell, 1 << digit);
                    }
                }
                step.cell(pairs.cell(near));
                step.cell(far);
                step.group(box, state.places(box, digit));
                step.house(box);
                step.house(pairs.house(near));
                step.house(first.other());
                step.house(second.other());
                step.digits(1 << digit);
                if (out.report(technique)) {
                    return true;
                }
            }
            return false;
        }
    }
}
