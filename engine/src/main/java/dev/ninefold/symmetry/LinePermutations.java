package dev.ninefold.symmetry;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.internal.Permutations;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The ways to move a layout's lines that keep its rules. They are found by trying exchanges of axes, lines and bands,
 * and keeping those that take every house to a house.
 *
 * <p>A move permutes the lines of all axes at once: line i of axis a is the point {@code a * side + i}, where the axes
 * are rows, columns and, on a board that has several, layers.
 */
final class LinePermutations {
    private final Layout layout;
    private final int side;
    private final int axes;
    private final boolean regionsTravel;
    private final Set<BitSet> fixedHouses;
    private final PermutationGroup group;

    LinePermutations(Layout layout) {
        this.layout = layout;
        side = layout.side();
        axes = layout.layers() == side ? 3 : 2;
        regionsTravel = layout.shape().regions() != null;
        fixedHouses = layout.houses().stream()
                .filter(house -> !(regionsTravel && house.kind() == House.Kind.BOX))
                .map(house -> setOf(Arrays.stream(house.cells())))
                .collect(Collectors.toSet());
        group = new PermutationGroup(axes * side);
        for (int axis = 1; axis < axes; axis++) {
            offer(exchange(axes * side, 0, axis * side, side));
        }
        offerOnAnyAxes(reflection(side));
        // Regions that travel with their cells would be torn apart by anything but turning the whole board.
        if (!regionsTravel) {
            lineOrders().forEach(this::offerOnAnyAxes);
        }
    }

    /** Where each cell goes under a random move. */
    int[] random(SeededRandom random) {
        return cellsUnder(group.random(random));
    }

    private List<int[]> lineOrders() {
        List<int[]> orders = new ArrayList<>();
        Box box = layout.shape().box();
        int[] mirror = reflection(side);
        for (int width : IntStream.of(1, box.rows(), box.columns()).distinct().toArray()) {
            orders.add(reflection(width));
            for (int first = 0; first < side; first += width) {
                for (int second = first + width; second + width <= side; second += width) {
                    int[] order = exchange(side, first, second, width);
                    orders.add(order);
                    // A diagonal survives only if the opposite lines are exchanged as well.
                    int[] opposite = Permutations.product(Permutations.product(mirror, order), mirror);
                    orders.add(Permutations.product(order, opposite));
                }
            }
        }
        return orders;
    }

    /** Reflects the lines that lie within {@code width} of an edge, and leaves the rest. */
    private int[] reflection(int width) {
        return IntStream.range(0, side)
                .map(line -> Math.min(line, side - 1 - line) < width ? side - 1 - line : line)
                .toArray();
    }

    private static int[] exchange(int points, int first, int second, int width) {
        int[] order = Permutations.identity(points);
        for (int i = 0; i < width; i++) {
            order[first + i] = second + i;
            order[second + i] = first + i;
        }
        return order;
    }

    private void offerOnAnyAxes(int[] order) {
        for (int chosen = 1; chosen < 1 << axes; chosen++) {
            int[] move = new int[axes * side];
            for (int point = 0; point < move.length; point++) {
                int axis = point / side;
                move[point] = (chosen >> axis & 1) == 0 ? point : axis * side + order[point % side];
            }
            offer(move);
        }
    }

    private void offer(int[] move) {
        if (!group.contains(move) && keepsRules(cellsUnder(move))) {
            group.add(move);
        }
    }

    private boolean keepsRules(int[] cells) {
        return Arrays.stream(cells).allMatch(cell -> cell >= 0)
                && fixedHouses.stream()
                        .allMatch(house ->
                                fixedHouses.contains(setOf(house.stream().map(cell -> cells[cell]))))
                && (regionsTravel || keepsPeers(cells));
    }

    private boolean keepsPeers(int[] cells) {
        return IntStream.range(0, cells.length)
                .allMatch(cell ->
                        Arrays.stream(layout.peers(cell)).allMatch(peer -> layout.sees(cells[cell], cells[peer])));
    }

    /** Where each cell goes, or -1 for one that lands in a gap of the board. */
    private int[] cellsUnder(int[] move) {
        int[] cells = new int[layout.cellCount()];
        int[] to = new int[3];
        for (int cell = 0; cell < cells.length; cell++) {
            Place place = layout.place(cell);
            for (int axis = 0; axis < axes; axis++) {
                int point = move[axis * side + (axis == 0 ? place.row() : axis == 1 ? place.column() : place.layer())];
                to[point / side] = point % side;
            }
            cells[cell] = layout.cellAt(axes == 3 ? to[2] : place.layer(), to[0], to[1]);
        }
        return cells;
    }

    private static BitSet setOf(IntStream cells) {
        return cells.collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
