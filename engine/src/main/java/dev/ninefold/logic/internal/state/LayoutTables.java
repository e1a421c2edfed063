package dev.ninefold.logic.internal.state;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.IntList;
import dev.ninefold.internal.Permutations;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.part.RuleTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A layout as flat tables. Only houses that hold every digit are listed, boxes first. A cell's <em>spot</em> in a house
 * is its index in {@code cellsOf[house]}, so a set of a house's cells is one {@code int}.
 */
public final class LayoutTables {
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
    public final int[][] peersOutsideHouses;

    /**
     * For each cell, the set of its houses. Empty unless that is one word and a set of cells is two, as on 9x9 grids.
     */
    final long[] houseSets;

    public final Overlap[][] overlaps;

    /** Whether every house holds every digit, so that what keeps these houses and the rules is another solution. */
    public final boolean onlyFullHouses;

    /**
     * The layout's number for each cell of these tables, and the reverse. They differ only under a
     * {@link StructuralNumbering}.
     */
    public final int[] layoutCell;

    public final int[] ownCell;

    /** The same for digits, counted from 0. */
    public final int[] layoutDigit;

    public final int[] ownDigit;

    /** For each house of {@link #of(Layout)}, its number here. */
    public final int[] ownHouse;

    private final Layout layout;
    private final @Nullable RuleTables rules;

    /** Filled as they are asked for. Threads that race here only make equal facts twice. */
    private Chain.@Nullable Fact @Nullable [] facts;

    public static LayoutTables of(Layout layout) {
        return layout.tables(LayoutTables.class, LayoutTables::plain);
    }

    private static LayoutTables plain(Layout layout) {
        return layout.hasRules()
                ? new LayoutTables(
                        layout,
                        layout.base().tables(OfHouses.class, OfHouses::new).tables())
                : ofHouses(layout);
    }

    /** The tables of a shape without its rules, which all puzzles of that shape share. */
    private record OfHouses(LayoutTables tables) {
        OfHouses(Layout base) {
            this(ofHouses(base));
        }
    }

    private static LayoutTables ofHouses(Layout layout) {
        House[] houses = layout.fullHouses().stream()
                .sorted(Comparator.comparing(house -> !isBox(house)))
                .toArray(House[]::new);
        int[][] inShortHouses = new int[layout.cellCount()][0];
        for (House house : layout.houses()) {
            int[] cells = house.size() < layout.size() ? house.cells() : new int[0];
            for (int cell : cells) {
                for (int other : cells) {
                    inShortHouses[cell] =
                            other == cell ? inShortHouses[cell] : IntList.appended(inShortHouses[cell], other);
                }
            }
        }
        return new LayoutTables(
                layout,
                houses,
                inShortHouses,
                Permutations.identity(layout.cellCount()),
                Permutations.identity(houses.length),
                Permutations.identity(layout.size()));
    }

    /** The tables of a layout's houses, with its rules added. */
    private LayoutTables(Layout layout, LayoutTables base) {
        this.layout = layout;
        rules = new RuleTables(layout, base.houses);
        size = base.size;
        cellCount = base.cellCount;
        houseCount = base.houseCount;
        boxCount = base.boxCount;
        words = base.words;
        houses = base.houses;
        cellsOf = base.cellsOf;
        housesOf = base.housesOf;
        spotsOf = base.spotsOf;
        cellSets = base.cellSets;
        houseSets = base.houseSets;
        overlaps = base.overlaps;
        onlyFullHouses = base.onlyFullHouses;
        layoutCell = base.layoutCell;
        ownCell = base.ownCell;
        layoutDigit = base.layoutDigit;
        ownDigit = base.ownDigit;
        ownHouse = base.ownHouse;
        peers = base.peers.clone();
        peersOutsideHouses = base.peersOutsideHouses.clone();
        for (int cell = 0; cell < cellCount; cell++) {
            addPeersOutsideHouses(cell, rules.otherPeers[cell]);
        }
    }

    /** The same layout, which has no rules, with its cells, houses and digits taken in the given orders. */
    LayoutTables(LayoutTables plain, int[] cells, int[] houses, int[] digits) {
        this(plain.layout, plain.houses, plain.peersOutsideHouses, cells, houses, digits);
    }

    /** @param somePeers each cell's peers in the layout's numbers; those in a full house with it may be left out */
    private LayoutTables(
            Layout layout, House[] plainHouses, int[][] somePeers, int[] cells, int[] houseOrder, int[] digits) {
        this.layout = layout;
        rules = null;
        size = layout.size();
        cellCount = layout.cellCount();
        words = Bits.words(cellCount);
        layoutCell = cells;
        ownCell = Permutations.inverse(cells);
        layoutDigit = digits;
        ownDigit = Permutations.inverse(digits);
        ownHouse = Permutations.inverse(houseOrder);
        houseCount = plainHouses.length;
        houses = new House[houseCount];
        Arrays.setAll(houses, house -> plainHouses[houseOrder[house]]);
        boxCount = (int) Arrays.stream(houses).filter(LayoutTables::isBox).count();
        cellsOf = new int[houseCount][];
        cellSets = new long[houseCount * words];
        houseSets = new long[words == 2 && houseCount <= Long.SIZE ? cellCount : 0];
        housesOf = new int[cellCount][0];
        spotsOf = new int[cellCount][0];
        for (int house = 0; house < houseCount; house++) {
            addHouse(house);
        }
        peers = new long[cellCount * words];
        peersOutsideHouses = new int[cellCount][0];
        for (int cell = 0; cell < cellCount; cell++) {
            addPeers(cell, somePeers[layoutCell[cell]]);
        }
        onlyFullHouses = Arrays.stream(peersOutsideHouses).allMatch(loose -> loose.length == 0);
        overlaps = new Overlap[houseCount][];
        Arrays.setAll(overlaps, this::findOverlaps);
    }

    private void addHouse(int house) {
        int[] cells = houses[house].cells();
        Arrays.setAll(cells, spot -> ownCell[cells[spot]]);
        Arrays.sort(cells);
        cellsOf[house] = cells;
        for (int spot = 0; spot < size; spot++) {
            int cell = cells[spot];
            Bits.add(cellSets, house * words, cell);
            if (houseSets.length > 0) {
                houseSets[cell] |= 1L << house;
            }
            housesOf[cell] = IntList.appended(housesOf[cell], house);
            spotsOf[cell] = IntList.appended(spotsOf[cell], 1 << spot);
        }
    }

    private void addPeers(int cell, int[] layoutPeers) {
        for (int house : housesOf[cell]) {
            for (int w = 0; w < words; w++) {
                peers[cell * words + w] |= cellSets[house * words + w];
            }
        }
        Bits.remove(peers, cell * words, cell);
        addPeersOutsideHouses(cell, layoutPeers);
    }

    private void addPeersOutsideHouses(int cell, int[] layoutPeers) {
        for (int peer : layoutPeers) {
            if (!sees(cell, ownCell[peer])) {
                Bits.add(peers, cell * words, ownCell[peer]);
                peersOutsideHouses[cell] = IntList.appended(peersOutsideHouses[cell], ownCell[peer]);
            }
        }
    }

    /** A candidate as callers know it. */
    public Candidate describe(int cell, int digit) {
        return new Candidate(layoutCell[cell], layoutDigit[digit] + 1);
    }

    /** That a candidate is on or off. There is one instance of each, since long chains name it hundreds of times. */
    public Chain.Fact fact(int cell, int digit, boolean on) {
        Chain.@Nullable Fact[] known = facts;
        if (known == null) {
            known = new Chain.Fact[2 * cellCount * size];
            facts = known;
        }
        int at = 2 * (cell * size + digit) + (on ? 1 : 0);
        Chain.Fact fact = known[at];
        if (fact == null) {
            fact = new Chain.Fact(describe(cell, digit), on);
            known[at] = fact;
        }
        return fact;
    }

    /** Moves each bit of a mask as a table, such as {@link #ownDigit}, says. */
    public static int translate(int mask, int[] table) {
        int translated = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            translated |= 1 << table[Bits.lowest(rest)];
        }
        return translated;
    }

    public Layout layout() {
        return layout;
    }

    public boolean hasRules() {
        return rules != null;
    }

    /** Only if it {@link #hasRules}. Cells and digits then have the layout's own numbers. */
    public RuleTables rules() {
        return Objects.requireNonNull(rules);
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
}
