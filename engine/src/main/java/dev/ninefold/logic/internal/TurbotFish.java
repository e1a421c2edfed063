package dev.ninefold.logic.internal;

import dev.ninefold.grid.House;
import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;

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
    private final Geometry geometry;
    private final Technique technique;
    private final ConjugatePairs pairs = new ConjugatePairs();
    private final Ints tips = new Ints();
    private final Memo memo;

    private TurbotFish(Geometry geometry, Technique technique) {
        this.geometry = geometry;
        this.technique = technique;
        memo = new Memo(geometry.size);
    }

    public static Finder skyscrapers(Geometry geometry) {
        return new TurbotFish(geometry, Technique.SKYSCRAPER);
    }

    public static Finder kites(Geometry geometry) {
        return new TurbotFish(geometry, Technique.TWO_STRING_KITE);
    }

    public static Finder any(Geometry geometry) {
        return new TurbotFish(geometry, Technique.TURBOT_FISH);
    }

    @Override
    public void find(Marks marks, Findings out) {
        for (int digit = 0; digit < geometry.size; digit++) {
            if (memo.isBarren(marks.digitVersion, digit)) {
                continue;
            }
            pairs.load(marks, digit);
            for (int first = 0; first < pairs.ends(); first++) {
                for (int second = (first | 1) + 1; second < pairs.ends(); second++) {
                    if (areJoined(first, second) && hasShape(first, second) && report(first, second, digit, out)) {
                        return;
                    }
                }
            }
            memo.searched(marks.digitVersion, digit, out);
        }
    }

    private boolean areJoined(int first, int second) {
        return geometry.sees(pairs.cell(first), pairs.cell(second))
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
        boolean parallel = geometry.houses[pairs.house(first)].kind() == geometry.houses[pairs.house(second)].kind();
        if (technique == Technique.TWO_STRING_KITE) {
            return !parallel && share(pairs.cell(first), pairs.cell(second), false);
        }
        // With level tips, a skyscraper would be an X-wing.
        return parallel
                && share(pairs.cell(first), pairs.cell(second), true)
                && !share(pairs.partner(first), pairs.partner(second), true);
    }

    private boolean isStraight(int house) {
        return house >= geometry.boxCount && geometry.houses[house].kind() != House.Kind.DIAGONAL;
    }

    private boolean share(int cell, int other, boolean line) {
        for (int house : geometry.housesOf[cell]) {
            if ((line ? isStraight(house) : house < geometry.boxCount) && geometry.spot(house, other) != 0) {
                return true;
            }
        }
        return false;
    }

    private boolean report(int first, int second, int digit, Findings out) {
        tips.clear();
        tips.add(pairs.partner(first));
        tips.add(pairs.partner(second));
        Draft draft = out.draft();
        draft.eliminateSeenBy(tips, digit);
        if (!draft.hasEffect()) {
            return false;
        }
        int[] cells = {tips.get(0), pairs.cell(first), pairs.cell(second), tips.get(1)};
        draft.house(pairs.house(first));
        draft.house(pairs.house(second));
        draft.chains(() -> Links.alternating(geometry, cells, digit, digit, digit, digit));
        return out.report(technique);
    }
}
