package dev.ninefold.logic.internal;

import dev.ninefold.grid.House.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Parallel lines and the lines that cross them all: where fish live. A flat grid has two lattices, rows on columns and
 * columns on rows; so has each grid of a Samurai and each slice of a cube.
 */
final class Lattice {
    private static final List<Kind> LINES = List.of(Kind.ROW, Kind.COLUMN, Kind.PILLAR);

    private record All(List<Lattice> lattices) {}

    final int[] bases;

    /** Spot i of every base lies in {@code covers[i]}, and spot i of every cover in {@code bases[i]}. */
    final int[] covers;

    private Lattice(int[] bases, int[] covers) {
        this.bases = bases;
        this.covers = covers;
    }

    static List<Lattice> of(Geometry geometry) {
        return geometry.layout().tables(All.class, _ -> new All(find(geometry))).lattices();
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
                            found.add(new Lattice(bases, across));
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
