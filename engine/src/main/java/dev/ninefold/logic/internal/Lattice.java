package dev.ninefold.logic.internal;

import dev.ninefold.grid.House.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Parallel lines and the lines that cross them all: where fish live. A flat grid has two lattices, rows on columns and
 * columns on rows; so has each of several overlapping grids and each slice of a cube.
 */
final class Lattice {
    private static final List<Kind> LINES = List.of(Kind.ROW, Kind.COLUMN, Kind.PILLAR);

    private record All(List<Lattice> lattices) {}

    final int[] bases;
    final int[] covers;

    /** For each spot of each base, the index of its cover; and the reverse. */
    private final int[][] coverAt;

    private final int[][] baseAt;

    private Lattice(Geometry geometry, int[] bases, int[] covers) {
        this.bases = bases;
        this.covers = covers;
        coverAt = new int[bases.length][geometry.size];
        baseAt = new int[covers.length][geometry.size];
        for (int i = 0; i < bases.length; i++) {
            for (int spot = 0; spot < geometry.size; spot++) {
                int cell = geometry.cellsOf[bases[i]][spot];
                for (int k = 0; k < geometry.housesOf[cell].length; k++) {
                    int j = Arrays.binarySearch(covers, geometry.housesOf[cell][k]);
                    if (j >= 0) {
                        coverAt[i][spot] = j;
                        baseAt[j][Bits.lowest(geometry.spotsOf[cell][k])] = i;
                    }
                }
            }
        }
    }

    static List<Lattice> of(Geometry geometry) {
        return geometry.layout().tables(All.class, layout -> new All(find(Geometry.of(layout)))).lattices().stream()
                .map(plain -> new Lattice(geometry, renumber(plain.bases, geometry), renumber(plain.covers, geometry)))
                .sorted(Comparator.<Lattice, int[]>comparing(lattice -> lattice.bases, Arrays::compare))
                .toList();
    }

    private static int[] renumber(int[] lines, Geometry geometry) {
        int[] renumbered = new int[lines.length];
        Arrays.setAll(renumbered, i -> geometry.innerHouse[lines[i]]);
        Arrays.sort(renumbered);
        return renumbered;
    }

    /** The covers, as a mask of their indices, in which some spots of base number i lie. */
    int coversOf(int i, int spots) {
        return Geometry.translate(spots, coverAt[i]);
    }

    /** Those spots of cover number j that lie in none of a mask of bases. */
    int outside(int j, int spots, int baseMask) {
        int outside = 0;
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            outside |= (rest & -rest) * (~baseMask >> baseAt[j][Bits.lowest(rest)] & 1);
        }
        return outside;
    }

    private static List<Lattice> find(Geometry geometry) {
        List<Lattice> found = new ArrayList<>();
        Set<BitSet> seen = new HashSet<>();
        for (Kind baseKind : LINES) {
            int[] lines = IntStream.range(0, geometry.houseCount)
                    .filter(house -> geometry.houses[house].kind() == baseKind)
                    .toArray();
            for (Kind coverKind :
                    LINES.stream().filter(kind -> kind != baseKind).toList()) {
                List<BitSet> crossing = IntStream.of(lines)
                        .mapToObj(line -> crossing(geometry, line, coverKind))
                        .toList();
                // Any two lines of a lattice are crossed by all of its covers.
                for (int i = 0; i < lines.length; i++) {
                    for (int j = 0; j < i; j++) {
                        BitSet covers = (BitSet) crossing.get(i).clone();
                        covers.and(crossing.get(j));
                        if (covers.cardinality() != geometry.size) {
                            continue;
                        }
                        int[] across = covers.stream().toArray();
                        int[] bases = IntStream.range(0, lines.length)
                                .filter(k -> crossing.get(k).get(across[0]))
                                .map(k -> lines[k])
                                .filter(line -> runsAcross(geometry, line, across))
                                .toArray();
                        IntStream.of(bases).forEach(base -> covers.set(geometry.houseCount + base));
                        if (bases.length == geometry.size
                                && seen.add(covers)
                                && IntStream.of(across).allMatch(cover -> runsAcross(geometry, cover, bases))) {
                            found.add(new Lattice(geometry, bases, across));
                        }
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    private static BitSet crossing(Geometry geometry, int line, Kind kind) {
        BitSet crossing = new BitSet();
        for (int cell : geometry.cellsOf[line]) {
            for (int house : geometry.housesOf[cell]) {
                if (geometry.houses[house].kind() == kind) {
                    crossing.set(house);
                }
            }
        }
        return crossing;
    }

    private static boolean runsAcross(Geometry geometry, int line, int[] others) {
        for (int spot = 0; spot < geometry.size; spot++) {
            if (geometry.spot(others[spot], geometry.cellsOf[line][spot]) == 0) {
                return false;
            }
        }
        return true;
    }
}
