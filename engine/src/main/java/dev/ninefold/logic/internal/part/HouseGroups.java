package dev.ninefold.logic.internal.part;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The groups of houses that players add up: each house alone, runs of rows or of columns, and two to four boxes that
 * touch. The houses of a group share no cell. A longer run is left out, since the rest of the grid says the same.
 */
final class HouseGroups {
    private static final int MOST_BOXES = 4;
    private static final int LONGEST_RUN = 4;

    final List<House> houses;

    /** Each as indices into {@link #houses}, the smaller groups first. */
    final int[][] groups;

    final int[][] cellsOf;

    /** For each cell, its houses. */
    final int[][] housesOf;

    private HouseGroups(Layout layout, House[] numbered) {
        houses = List.of(numbered);
        cellsOf = houses.stream().map(House::cells).toArray(int[][]::new);
        housesOf = new int[layout.cellCount()][0];
        List<int[]> found = new ArrayList<>();
        for (int house = 0; house < cellsOf.length; house++) {
            found.add(new int[] {house});
            for (int cell : cellsOf[house]) {
                housesOf[cell] = IntList.appended(housesOf[cell], house);
            }
        }
        for (House.Kind kind : List.of(House.Kind.ROW, House.Kind.COLUMN)) {
            int[] lines = ofKind(kind);
            for (int length = 2; length <= Math.min(LONGEST_RUN, lines.length / 2); length++) {
                for (int first = 0; first + length <= lines.length; first++) {
                    found.add(Arrays.copyOfRange(lines, first, first + length));
                }
            }
        }
        addBoxes(layout, found);
        found.sort(Comparator.comparingInt(group -> group.length));
        Set<BitSet> seen = new HashSet<>();
        groups = found.stream().filter(group -> seen.add(cells(group))).toArray(int[][]::new);
    }

    /** @param numbered the layout's full houses, always in the same order */
    static HouseGroups of(Layout layout, House[] numbered) {
        return layout.base().tables(HouseGroups.class, base -> new HouseGroups(base, numbered));
    }

    private int[] ofKind(House.Kind kind) {
        return IntStream.range(0, houses.size())
                .filter(house -> houses.get(house).kind() == kind)
                .toArray();
    }

    /** Each further box touches one of those before it. A fourth must touch two, and so close a block. */
    private void addBoxes(Layout layout, List<int[]> found) {
        int[] boxes = ofKind(House.Kind.BOX);
        BitSet[] around = new BitSet[cellsOf.length];
        for (int box : boxes) {
            around[box] = new BitSet();
            Arrays.stream(cellsOf[box])
                    .flatMap(cell -> Arrays.stream(Neighbourhood.beside(layout, cell)))
                    .forEach(around[box]::set);
        }
        List<List<Integer>> smaller = Arrays.stream(boxes).mapToObj(List::of).toList();
        for (int count = 2; count <= Math.min(MOST_BOXES, boxes.length / 2); count++) {
            Set<List<Integer>> larger = new LinkedHashSet<>();
            for (List<Integer> group : smaller) {
                for (int box : boxes) {
                    long touched = group.stream()
                            .filter(member -> Arrays.stream(cellsOf[box]).anyMatch(around[member]::get))
                            .count();
                    if (!group.contains(box) && touched >= (count == MOST_BOXES ? 2 : 1)) {
                        larger.add(Stream.concat(group.stream(), Stream.of(box))
                                .sorted()
                                .toList());
                    }
                }
            }
            smaller = List.copyOf(larger);
            smaller.forEach(group ->
                    found.add(group.stream().mapToInt(Integer::intValue).toArray()));
        }
    }

    BitSet cells(int[] group) {
        BitSet cells = new BitSet();
        for (int house : group) {
            Arrays.stream(cellsOf[house]).forEach(cells::set);
        }
        return cells;
    }
}
