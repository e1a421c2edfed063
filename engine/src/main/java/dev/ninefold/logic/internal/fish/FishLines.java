package dev.ninefold.logic.internal.fish;

import dev.ninefold.grid.House.Kind;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Parallel lines and the lines that cross them all, from which a fish takes its bases and its covers. A flat grid has
 * two such sets, rows on columns and columns on rows; so has each of several overlapping grids and each slice of a
 * cube.
 */
final class FishLines {
    private static final List<Kind> LINES = List.of(Kind.ROW, Kind.COLUMN, Kind.PILLAR);

    private record All(List<FishLines> lattices) {}

    final int[] bases;
    final int[] covers;

    /** For each spot of each base, the index of its cover; and the reverse. */
    private final int[][] coverAt;

    private final int[][] baseAt;

    private FishLines(LayoutTables tables, int[] bases, int[] covers) {
        this.bases = bases;
        this.covers = covers;
        coverAt = new int[bases.length][tables.size];
        baseAt = new int[covers.length][tables.size];
        for (int i = 0; i < bases.length; i++) {
            for (int spot = 0; spot < tables.size; spot++) {
                int cell = tables.cellsOf[bases[i]][spot];
                for (int k = 0; k < tables.housesOf[cell].length; k++) {
                    int j = Arrays.binarySearch(covers, tables.housesOf[cell][k]);
                    if (j >= 0) {
                        coverAt[i][spot] = j;
                        baseAt[j][Bits.lowest(tables.spotsOf[cell][k])] = i;
                    }
                }
            }
        }
    }

    static List<FishLines> of(LayoutTables tables) {
        Layout layout = tables.layout();
        List<FishLines> lattices = layout.base()
                .tables(All.class, _ -> new All(find(LayoutTables.of(layout))))
                .lattices();
        if (tables.hasRules()) {
            // Such tables are never renumbered, and a generator makes thousands of them.
            return lattices;
        }
        return lattices.stream()
                .map(plain -> new FishLines(tables, renumber(plain.bases, tables), renumber(plain.covers, tables)))
                .sorted(Comparator.<FishLines, int[]>comparing(fishLines -> fishLines.bases, Arrays::compare))
                .toList();
    }

    private static int[] renumber(int[] lines, LayoutTables tables) {
        int[] renumbered = new int[lines.length];
        Arrays.setAll(renumbered, i -> tables.ownHouse[lines[i]]);
        Arrays.sort(renumbered);
        return renumbered;
    }

    /** The covers, as a mask of their indices, in which some spots of base number i lie. */
    int coversOf(int i, int spots) {
        return LayoutTables.translate(spots, coverAt[i]);
    }

    /** Those spots of cover number j that lie in none of a mask of bases. */
    int outside(int j, int spots, int baseMask) {
        int outside = 0;
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            outside |= (rest & -rest) * (~baseMask >> baseAt[j][Bits.lowest(rest)] & 1);
        }
        return outside;
    }

    private static List<FishLines> find(LayoutTables tables) {
        List<FishLines> found = new ArrayList<>();
        Set<BitSet> seen = new HashSet<>();
        for (Kind baseKind : LINES) {
            int[] lines = IntStream.range(0, tables.houseCount)
                    .filter(house -> tables.houses[house].kind() == baseKind)
                    .toArray();
            for (Kind coverKind :
                    LINES.stream().filter(kind -> kind != baseKind).toList()) {
                List<BitSet> crossing = IntStream.of(lines)
                        .mapToObj(line -> crossing(tables, line, coverKind))
                        .toList();
                // Any two lines of one set are crossed by all of its covers.
                for (int i = 0; i < lines.length; i++) {
                    for (int j = 0; j < i; j++) {
                        BitSet covers = (BitSet) crossing.get(i).clone();
                        covers.and(crossing.get(j));
                        if (covers.cardinality() != tables.size) {
                            continue;
                        }
                        int[] across = covers.stream().toArray();
                        int[] bases = IntStream.range(0, lines.length)
                                .filter(k -> crossing.get(k).get(across[0]))
                                .map(k -> lines[k])
                                .filter(line -> runsAcross(tables, line, across))
                                .toArray();
                        IntStream.of(bases).forEach(base -> covers.set(tables.houseCount + base));
                        if (bases.length == tables.size
                                && seen.add(covers)
                                && IntStream.of(across).allMatch(cover -> runsAcross(tables, cover, bases))) {
                            found.add(new FishLines(tables, bases, across));
                        }
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    private static BitSet crossing(LayoutTables tables, int line, Kind kind) {
        BitSet crossing = new BitSet();
        for (int cell : tables.cellsOf[line]) {
            for (int house : tables.housesOf[cell]) {
                if (tables.houses[house].kind() == kind) {
                    crossing.set(house);
                }
            }
        }
        return crossing;
    }

    private static boolean runsAcross(LayoutTables tables, int line, int[] others) {
        for (int spot = 0; spot < tables.size; spot++) {
            if (tables.spot(others[spot], tables.cellsOf[line][spot]) == 0) {
                return false;
            }
        }
        return true;
    }
}
