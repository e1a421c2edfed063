package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Full houses that a layout has without saying so. Three rows hold each digit three times, so if two windows lie within
 * them, the cells left over hold each digit once. A search is slow to learn that by itself.
 */
final class ImpliedHouses {
    private ImpliedHouses() {}

    static List<int[]> of(Layout layout) {
        List<BitSet> windows = fullHouses(layout, House.Kind.WINDOW);
        if (windows.isEmpty()) {
            return List.of();
        }
        List<BitSet> rows = fullHouses(layout, House.Kind.ROW);
        List<BitSet> besideWindows = within(rows, windows, layout.size());
        List<BitSet> underWindows = within(fullHouses(layout, House.Kind.COLUMN), windows, layout.size());
        List<BitSet> found = new ArrayList<>(besideWindows);
        found.addAll(underWindows);
        found.addAll(within(rows, underWindows, layout.size()));
        return found.stream().distinct().map(cells -> cells.stream().toArray()).toList();
    }

    /** What is left of each group of lines that holds one house fewer than it has lines. */
    private static List<BitSet> within(List<BitSet> lines, List<BitSet> houses, int size) {
        Map<List<BitSet>, List<BitSet>> byLines = new LinkedHashMap<>();
        for (BitSet house : houses) {
            byLines.computeIfAbsent(lines.stream().filter(house::intersects).toList(), _ -> new ArrayList<>())
                    .add(house);
        }
        List<BitSet> found = new ArrayList<>();
        byLines.forEach((around, inside) -> {
            BitSet left = new BitSet();
            around.forEach(left::or);
            boolean disjoint = left.cardinality() == around.size() * size;
            inside.forEach(left::andNot);
            // Only houses that are disjoint too, and wholly inside, can take away so many cells.
            if (disjoint && inside.size() == around.size() - 1 && left.cardinality() == size) {
                found.add(left);
            }
        });
        return found;
    }

    private static List<BitSet> fullHouses(Layout layout, House.Kind kind) {
        List<BitSet> houses = new ArrayList<>();
        for (House house : layout.fullHouses()) {
            if (house.kind() == kind) {
                BitSet cells = new BitSet();
                for (int cell : house.cells()) {
                    cells.set(cell);
                }
                houses.add(cells);
            }
        }
        return houses;
    }
}
