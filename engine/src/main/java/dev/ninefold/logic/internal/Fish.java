package dev.ninefold.logic.internal;

import dev.ninefold.logic.Technique;
import java.util.List;

/** When a digit's places in n parallel lines lie in n crossing lines, it goes nowhere else in the crossing lines. */
public final class Fish implements Finder {
    private final Geometry geometry;
    private final int size;
    private final Technique technique;
    private final Lattice[] lattices;
    private final Subsets subsets = new Subsets();
    private final Memo memo;

    public Fish(Geometry geometry, int size) {
        this.geometry = geometry;
        this.size = size;
        technique = List.of(Technique.X_WING, Technique.SWORDFISH, Technique.JELLYFISH)
                .get(size - 2);
        lattices = Lattice.of(geometry).toArray(Lattice[]::new);
        memo = new Memo(geometry.size);
    }

    @Override
    public void find(Marks marks, Findings out) {
        for (int digit = 0; digit < geometry.size; digit++) {
            if (memo.isBarren(marks.digitVersion, digit)) {
                continue;
            }
            for (Lattice lattice : lattices) {
                subsets.start(size);
                for (int i = 0; i < lattice.bases.length; i++) {
                    int places = marks.places(lattice.bases[i], digit);
                    if (places != 0 && Integer.bitCount(places) <= size) {
                        subsets.add(i, lattice.coversOf(i, places));
                    }
                }
                for (int i = 0, found = subsets.search(); i < found; i++) {
                    if (report(marks, lattice, digit, subsets.members(i), subsets.union(i), out)) {
                        return;
                    }
                }
            }
            memo.searched(marks.digitVersion, digit, out);
        }
    }

    private boolean report(Marks marks, Lattice lattice, int digit, int bases, int covers, Findings out) {
        Draft draft = out.draft();
        for (int rest = covers; rest != 0; rest &= rest - 1) {
            int cover = lattice.covers[Bits.lowest(rest)];
            draft.eliminate(cover, lattice.outside(Bits.lowest(rest), marks.places(cover, digit), bases), 1 << digit);
        }
        if (!draft.hasEffect()) {
            return false;
        }
        for (int rest = bases; rest != 0; rest &= rest - 1) {
            int base = lattice.bases[Bits.lowest(rest)];
            draft.house(base);
            draft.cells(base, marks.places(base, digit));
        }
        for (int rest = covers; rest != 0; rest &= rest - 1) {
            draft.house(lattice.covers[Bits.lowest(rest)]);
        }
        draft.digits(1 << digit);
        return out.report(technique);
    }
}
