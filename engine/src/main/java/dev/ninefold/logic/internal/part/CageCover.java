package dev.ninefold.logic.internal.part;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.RuleUse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * How a puzzle's cages lie in each of its {@link HouseGroups}. Of cages that overlap, only the first is used. A cell's
 * <em>spot</em> in a cage is its index in {@code cellsOf[cage]}.
 */
public final class CageCover {
    /** The cells of each cage. */
    public final int[][] cellsOf;

    public final int[] sums;

    /** The number of groups; none without cages. The smaller ones come first. */
    public final int groups;

    /** For each group, the total of its houses less the cages that lie wholly inside. */
    public final int[] rest;

    /**
     * The cages that cross a group's border run from {@code firstCrossing[group]} to the next group's. Each is two
     * entries: the cage, and its spots inside.
     */
    public final int[] crossings;

    public final int[] firstCrossing;

    /** For each house, its cells in no cage. */
    private final int[][] uncaged;

    private final Layout layout;
    private final HouseGroups houseGroups;
    private final List<Rule> cages = new ArrayList<>();

    CageCover(Layout layout, HouseGroups houseGroups) {
        this.layout = layout;
        this.houseGroups = houseGroups;
        boolean[] caged = new boolean[layout.cellCount()];
        cellsOf = chooseCages(caged);
        sums = new int[cages.size()];
        Arrays.setAll(sums, cage -> cages.get(cage).values().getFirst());
        uncaged = new int[houseGroups.houses.size()][0];
        for (int cell = 0; cell < caged.length; cell++) {
            for (int i = 0; !caged[cell] && i < houseGroups.housesOf[cell].length; i++) {
                int house = houseGroups.housesOf[cell][i];
                uncaged[house] = IntList.appended(uncaged[house], cell);
            }
        }
        groups = cages.isEmpty() ? 0 : houseGroups.groups.length;
        rest = new int[groups];
        firstCrossing = new int[groups + 1];
        crossings = findCrossings();
    }

    static boolean isCageWithSum(Rule rule) {
        return rule.name().equals("cage") && !rule.values().isEmpty();
    }

    private int[][] chooseCages(boolean[] caged) {
        List<int[]> chosen = new ArrayList<>();
        for (Rule rule : layout.rules()) {
            boolean usable = isCageWithSum(rule)
                    && rule.cells().size() <= layout.size()
                    && rule.values().getFirst() <= layout.cellCount();
            int[] cells = usable ? layout.cellsOf(rule) : new int[0];
            for (int cell : cells) {
                usable &= !caged[cell];
            }
            if (usable) {
                for (int cell : cells) {
                    caged[cell] = true;
                }
                chosen.add(cells);
                cages.add(rule);
            }
        }
        return chosen.toArray(int[][]::new);
    }

    private int[] findCrossings() {
        int[][] inHouses = cagesInHouses();
        IntList found = new IntList(16 * groups + 2);
        int[] inside = new int[cellsOf.length];
        for (int group = 0; group < groups; group++) {
            int[] houses = houseGroups.groups[group];
            for (int house : houses) {
                for (int at = 0; at < inHouses[house].length; at += 2) {
                    inside[inHouses[house][at]] |= inHouses[house][at + 1];
                }
            }
            rest[group] = houses.length * DigitMasks.sum(layout.allDigits());
            for (int house : houses) {
                for (int at = 0; at < inHouses[house].length; at += 2) {
                    int cage = inHouses[house][at];
                    if (inside[cage] == allSpots(cage)) {
                        rest[group] -= sums[cage];
                    } else if (inside[cage] != 0) {
                        found.add(cage);
                        found.add(inside[cage]);
                    }
                    inside[cage] = 0;
                }
            }
            firstCrossing[group + 1] = found.size();
        }
        return found.values;
    }

    /** For each house, pairs of a cage and its spots there. */
    private int[][] cagesInHouses() {
        IntList[] lists = new IntList[uncaged.length];
        Arrays.setAll(lists, _ -> new IntList(2 * layout.size()));
        for (int cage = 0; cage < cellsOf.length; cage++) {
            for (int spot = 0; spot < cellsOf[cage].length; spot++) {
                for (int house : houseGroups.housesOf[cellsOf[cage][spot]]) {
                    IntList own = lists[house];
                    if (own.size() == 0 || own.get(own.size() - 2) != cage) {
                        own.add(cage);
                        own.add(0);
                    }
                    own.values[own.size() - 1] |= 1 << spot;
                }
            }
        }
        return Arrays.stream(lists).map(IntList::toArray).toArray(int[][]::new);
    }

    public int allSpots(int cage) {
        return (1 << cellsOf[cage].length) - 1;
    }

    public int[] housesOf(int group) {
        return houseGroups.groups[group];
    }

    public int[] uncagedIn(int house) {
        return uncaged[house];
    }

    /** A group's total, less the cages inside it and those of the crossing ones that are listed. */
    public RuleUse use(int group, int[] crossing) {
        BitSet inGroup = houseGroups.cells(housesOf(group));
        BitSet left = (BitSet) inGroup.clone();
        List<Rule> counted = new ArrayList<>();
        for (int cage = 0; cage < cellsOf.length; cage++) {
            int own = cage;
            if (Arrays.stream(cellsOf[cage]).allMatch(inGroup::get)
                    || Arrays.stream(crossing).anyMatch(listed -> listed == own)) {
                counted.add(cages.get(cage));
                Arrays.stream(cellsOf[cage]).forEach(left::flip);
            }
        }
        return new RuleUse.OfHouses(
                Arrays.stream(housesOf(group)).mapToObj(houseGroups.houses::get).toList(),
                counted,
                left.stream().boxed().toList());
    }
}
