package dev.ninefold.logic.internal;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A layout as flat tables. Only houses that hold every digit are listed, boxes first. A cell's <em>spot</em> in a house
 * is its index in {@code cellsOf[house]}, so a set of a house's cells is one {@code int}.
 */
public final class Geometry {
    /** Where another house shares two or more cells with this one, as spots of each. */
    public record Overlap(int other, int here, int there) {}

    public final int size;
    public final int cellCount;
    public final int houseCount;

    /** Houses below this index are boxes, regions or windows; the rest are lines. */
    public final int boxCount;

    /** The number of words in a set of cells. */
    public final int words;

    public final House[] houses;
    public final int[][] cellsOf;
    public final int[][] housesOf;

    /** The cell's spot, as a bit, in each of {@code housesOf[cell]}. */
    public final int[][] spotsOf;

    /** The set of a cell's peers starts at {@code cell * words}. */
    public final long[] peers;

    /** The set of a house's cells starts at {@code house * words}. */
    public final long[] cellSets;

    /** For each cell, the peers with which it shares none of these houses. */
    public final int[][] loosePeers;

    public final Overlap[][] overlaps;

    /** Whether the houses are the only rules, so that what keeps them whole is another solution. */
    public final boolean onlyHouses;

    private final Layout layout;

    public static Geometry of(Layout layout) {
        return layout.tables(Geometry.class, Geometry::new);
    }

    private Geometry(Layout layout) {
        this.layout = layout;
        size = layout.size();
        cellCount = layout.cellCount();
        words = Bits.words(cellCount);
        houses = layout.houses().stream()
                .filter(house -> house.size() == size)
                .sorted(Comparator.comparing(house -> !isBox(house)))
                .toArray(House[]::new);
        houseCount = houses.length;
        boxCount = (int) Arrays.stream(houses).filter(Geometry::isBox).count();
        cellsOf = Arrays.stream(houses).map(House::cells).toArray(int[][]::new);
        cellSets = new long[houseCount * words];
housesOf = new int[cellCount][0];
        spotsOf = new int[cellCount][0];
        for (int house = 0; house < houseCount; house++) {
            for (int spot = 0; spot < size; spot++) {
                int cell = cellsOf[house][spot];
                Bits.add(cellSets, house * words, cell);
housesOf[cell] = append(housesOf[cell], house);
                spotsOf[cell] = append(spotsOf[cell], 1 << spot);
            }
        }
        peers = new long[cellCount * words];
        loosePeers = new int[cellCount][0];
        for (int cell = 0; cell < cellCount; cell++) {
            for (int peer : layout.peers(cell)) {
                Bits.add(peers, cell * words, peer);
                if (!shareHouse(cell, peer)) {
                    loosePeers[cell] = append(loosePeers[cell], peer);
                }
            }
        }
        onlyHouses = Arrays.stream(loosePeers).allMatch(loose -> loose.length == 0);
        overlaps = new Overlap[houseCount][];
        Arrays.setAll(overlaps, this::findOverlaps);
    }

    public Layout layout() {
        return layout;
    }

    public boolean sees(int cell, int other) {
        return Bits.has(peers, cell * words, other);
    }

    /** The cell's spot in a house as a bit, or 0 if it lies outside. */
    public int spot(int house, int cell) {
        int[] own = housesOf[cell];
        for (int i = 0; i < own.length; i++) {
            if (own[i] == house) {
                return spotsOf[cell][i];
            }
        }
        return 0;
    }

    private boolean shareHouse(int cell, int other) {
        for (int house : housesOf[cell]) {
            if (spot(house, other) != 0) {
                return true;
            }
        }
        return false;
    }

    private Overlap[] findOverlaps(int house) {
        int[] here = new int[houseCount];
        int[] there = new int[houseCount];
        for (int spot = 0; spot < size; spot++) {
            int cell = cellsOf[house][spot];
            for (int i = 0; i < housesOf[cell].length; i++) {
                here[housesOf[cell][i]] |= 1 << spot;
                there[housesOf[cell][i]] |= spotsOf[cell][i];
            }
        }
        List<Overlap> found = new ArrayList<>();
        for (int other = 0; other < houseCount; other++) {
            if (other != house && Integer.bitCount(here[other]) > 1) {
                found.add(new Overlap(other, here[other], there[other]));
            }
        }
        return found.toArray(Overlap[]::new);
    }

    private static boolean isBox(House house) {
        return house.kind() == House.Kind.BOX || house.kind() == House.Kind.WINDOW;
    }

    private static int[] append(int[] values, int value) {
        int[] longer = Arrays.copyOf(values, values.length + 1);
        longer[values.length] = value;
        return longer;
    }
}
