package dev.ninefold.logic.internal.fish;

import dev.ninefold.grid.House;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.ChainLinks;
import dev.ninefold.logic.internal.search.ConjugatePairs;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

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
public final class TurbotFish implements Finder {
    private final LayoutTables tables;
    private final Technique technique;
    private final ConjugatePairs pairs = new ConjugatePairs();
    private final IntList tips = new IntList();
    private final FruitlessSearches fruitless;

    private TurbotFish(LayoutTables tables, Technique technique) {
        this.tables = tables;
        this.technique = technique;
        fruitless = new FruitlessSearches(tables.size);
    }

    public static Finder skyscrapers(LayoutTables tables) {
        return new TurbotFish(tables, Technique.SKYSCRAPER);
    }

    public static Finder kites(LayoutTables tables) {
        return new TurbotFish(tables, Technique.TWO_STRING_KITE);
    }

    public static Finder any(LayoutTables tables) {
        return new TurbotFish(tables, Technique.TURBOT_FISH);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        for (int digit = 0; digit < tables.size; digit++) {
            if (fruitless.canSkip(state.digitVersion, digit)) {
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
        return house >= tables.boxCount && tables.houses[house].kind() != House.Kind.DIAGONAL;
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
