package dev.ninefold.logic.internal.search;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.part.CageCover;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.part.RuleTables;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/**
 * Sets the total of some houses against the cages in them. What is left is a sum over the <em>innies</em>, which are
 * the cells inside that no counted cage covers, less the <em>outies</em>, the cells of counted cages that stick out. A
 * cage that crosses the border is counted if that leaves none of its blank cells in the sum, and otherwise as a {@link
 * Form} says.
 */
public final class HouseSums {
    /** Which blank cells a sum has. */
    public enum Form {
        INNIES,
        OUTIES,
        /** Some of each: every crossing cage gives whichever are fewer. */
        DIFFERENCE
    }

    public final CageCover cover;

    private final RuleTables rules;

    /** For each cage, its blank spots. */
    private final int[] blank;

    /** The blank cells of the last sum that was found, the innies first. */
    private final IntList innies = new IntList();

    private final IntList outies = new IntList();
    private int group;
    private Form form = Form.INNIES;

    public HouseSums(LayoutTables tables) {
        rules = tables.rules();
        cover = rules.cover();
        blank = new int[cover.cellsOf.length];
    }

    /** Must come first, and again after each placement. */
    public void update(CandidateState state) {
        for (int cage = 0; cage < blank.length; cage++) {
            int[] cells = cover.cellsOf[cage];
            int spots = 0;
            for (int spot = 0; spot < cells.length; spot++) {
                spots |= state.digit(cells[spot]) == 0 ? 1 << spot : 0;
            }
            blank[cage] = spots;
        }
    }

    /** Looks at one sum. Returns the number of its blank cells, or 0 if there are too many or not as the form asks. */
    public int find(CandidateState state, int ofGroup, Form ofForm, int most) {
        if (isSurelyLonger(ofGroup, most)) {
            return 0;
        }
        group = ofGroup;
        form = ofForm;
        innies.clear();
        outies.clear();
        for (int at = cover.firstCrossing[group]; at < cover.firstCrossing[group + 1]; at += 2) {
            int cage = cover.crossings[at];
            boolean counted = isCounted(at);
            int spots = blank[cage] & (counted ? ~cover.crossings[at + 1] : cover.crossings[at + 1]);
            if (innies.size() + outies.size() + Integer.bitCount(spots) > most) {
                return 0;
            }
            for (; spots != 0; spots &= spots - 1) {
                (counted ? outies : innies).add(cover.cellsOf[cage][Bits.lowest(spots)]);
            }
        }
        for (int house : cover.housesOf(group)) {
            for (int cell : cover.uncagedIn(house)) {
                if (state.digit(cell) == 0) {
                    innies.add(cell);
                }
            }
        }
        int count = innies.size() + outies.size();
        Form found = outies.size() == 0 ? Form.INNIES : innies.size() == 0 ? Form.OUTIES : Form.DIFFERENCE;
        return count <= most && found == form && (form != Form.INNIES || count < blanksInGroup(state)) ? count : 0;
    }

    /** Each cage with blank cells on both sides of the border gives one at least. Most groups end here. */
    private boolean isSurelyLonger(int ofGroup, int most) {
        int[] crossings = cover.crossings;
        int cut = 0;
        for (int at = cover.firstCrossing[ofGroup], end = cover.firstCrossing[ofGroup + 1]; at < end; at += 2) {
            int spots = blank[crossings[at]];
            cut += (-(spots & crossings[at + 1]) & -(spots & ~crossings[at + 1])) >>> 31;
        }
        return cut > most;
    }

    private int blanksInGroup(CandidateState state) {
        int count = 0;
        for (int house : cover.housesOf(group)) {
            count += Integer.bitCount(state.blank[house]);
        }
        return count;
    }

    private boolean isCounted(int crossing) {
        int spots = blank[cover.crossings[crossing]];
        int inside = Integer.bitCount(spots & cover.crossings[crossing + 1]);
        int outside = Integer.bitCount(spots) - inside;
        return inside > 0 && (outside == 0 || form == Form.OUTIES || (form == Form.DIFFERENCE && outside < inside));
    }

    /** A number that tells the last sum that was found from others, by its blank cells and their candidates. */
    public long fingerprint(CandidateState state) {
        long sum = 0;
        for (int i = 0; i < innies.size() + outies.size(); i++) {
            int cell = i < innies.size() ? innies.get(i) : outies.get(i - innies.size());
            sum = 31 * sum + ((long) cell << Integer.SIZE | state.candidates[cell]);
        }
        return sum;
    }

    /** The last sum that was found, over its blank cells. */
    public RulePart part(CandidateState state) {
        int total = cover.rest[group];
        IntList counted = new IntList();
        for (int at = cover.firstCrossing[group]; at < cover.firstCrossing[group + 1]; at += 2) {
            int cage = cover.crossings[at];
            int inside = cover.crossings[at + 1];
            if (isCounted(at)) {
                counted.add(cage);
                total -= cover.sums[cage] - digitsIn(state, cage, cover.allSpots(cage) & ~inside);
            } else {
                total -= digitsIn(state, cage, inside);
            }
        }
        for (int house : cover.housesOf(group)) {
            for (int cell : cover.uncagedIn(house)) {
                total -= state.digit(cell);
            }
        }
        int[] cells = new int[innies.size() + outies.size()];
        int[] weights = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = i < innies.size() ? innies.get(i) : outies.get(i - innies.size());
            weights[i] = i < innies.size() ? 1 : -1;
        }
        int own = group;
        return rules.impliedSum(cells, weights, total, () -> cover.use(own, counted.toArray()));
    }

    private int digitsIn(CandidateState state, int cage, int spots) {
        int sum = 0;
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            sum += state.digit(cover.cellsOf[cage][Bits.lowest(rest)]);
        }
        return sum;
    }

    /** Adds the houses, the innies and the outies of the last sum that was found to a step. */
    public void describe(StepBuilder step) {
        for (int house : cover.housesOf(group)) {
            step.house(house);
        }
        step.group(innies);
        step.group(outies);
    }
}
