package dev.ninefold.logic.internal.fish;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.House;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.EurekaNotation;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.SingleChain;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.ChainLinks;
import dev.ninefold.logic.internal.search.ConjugatePairs;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two conjugate pairs of one digit, whose inner ends see each other. One of the outer ends holds the digit.
 *
 * <pre>
 *   a === b --- c === d
 * </pre>
 *
 * In a skyscraper the pairs lie in parallel lines and are joined by a line; in a two-string kite they lie in crossing
 * lines and are joined by a box. Any such figure is a turbot fish.
 */
public record TurbotFish(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(step.pattern().houses(), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<House> houses = step.pattern().houses();
        List<Candidate> path = SingleChain.path(step);
        return Explanation.of(format(
                        "The {0} of {1} is in {3} or {4}, and that of {2} is in {5} or {6}. As {4} and {5} see each "
                                + "other, they cannot both be {0}, so {3} or {6} is. A cell that sees both cannot be {0}.",
                        words.digit(path.getFirst().digit()),
                        houses.get(0).phrase(),
                        houses.get(1).phrase(),
                        words.cell(path.get(0).cell()),
                        words.cell(path.get(1).cell()),
                        words.cell(path.get(2).cell()),
                        words.cell(path.get(3).cell())))
                .withEureka(new EurekaNotation(step, words).ofSingleChain())
                .pointingAt(houses);
    }

    @Override
    public String idea() {
        return "a digit has two places in each of two houses, and one place of each pair sees the other";
    }

    @Override
    public String name() {
        return technique == Technique.TWO_STRING_KITE ? "two-string kite" : TechniqueDefinition.super.name();
    }

    private final class Search implements Finder {
        private final LayoutTables tables;

        private final ConjugatePairs pairs = new ConjugatePairs();
        private final IntList tips = new IntList();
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
                for (int first = 0; first < pairs.ends(); first++) {
                    for (int second = (first | 1) + 1; second < pairs.ends(); second++) {
                        if (areJoined(first, second) && hasShape(first, second) && report(first, second, digit, out)) {
                            return;
                        }
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        private boolean areJoined(int first, int second) {
            return tables.sees(pairs.cell(first), pairs.cell(second))
                    && pairs.partner(first) != pairs.cell(second)
                    && pairs.partner(second) != pairs.cell(first)
                    && pairs.partner(first) != pairs.partner(second);
        }

        private boolean hasShape(int first, int second) {
            if (technique == Technique.TURBOT_FISH) {
                return true;
            }
            if (!isStraight(pairs.house(first)) || !isStraight(pairs.house(second))) {
                return false;
            }
            boolean parallel = tables.houses[pairs.house(first)].kind() == tables.houses[pairs.house(second)].kind();
            if (technique == Technique.TWO_STRING_KITE) {
                return !parallel && share(pairs.cell(first), pairs.cell(second), false);
            }
            // With level tips, a skyscraper would be an X-wing.
            return parallel
                    && share(pairs.cell(first), pairs.cell(second), true)
                    && !share(pairs.partner(first), pairs.partner(second), true);
        }

        private boolean isStraight(int house) {
            House.Kind kind = tables.houses[house].kind();
            return house >= tables.boxCount && kind != House.Kind.DIAGONAL && kind != House.Kind.GROUP;
        }

        private boolean share(int cell, int other, boolean line) {
            for (int house : tables.housesOf[cell]) {
                if ((line ? isStraight(house) : house < tables.boxCount) && tables.spot(house, other) != 0) {
                    return true;
                }
            }
            return false;
        }

        private boolean report(int first, int second, int digit, StepCollector out) {
            tips.clear();
            tips.add(pairs.partner(first));
            tips.add(pairs.partner(second));
            StepBuilder step = out.newStep();
            step.eliminateSeenBy(tips, digit);
            if (!step.hasEffect()) {
                return false;
            }
            int[] cells = {tips.get(0), pairs.cell(first), pairs.cell(second), tips.get(1)};
            step.house(pairs.house(first));
            step.house(pairs.house(second));
            step.chains(() -> ChainLinks.alternating(tables, cells, digit, digit, digit, digit));
            return out.report(technique);
        }
    }
}
