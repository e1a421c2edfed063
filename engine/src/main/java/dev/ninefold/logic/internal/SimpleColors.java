package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Give the two ends of each conjugate pair of a digit opposite colors. In a connected cluster, all cells of one color
 * hold the digit and none of the other does. A color that sees itself is the false one (a wrap), and a cell that sees
 * both colors loses the digit (a trap).
 */
public final class SimpleColors implements Finder {
    private final Geometry geometry;
    private final ConjugatePairs pairs = new ConjugatePairs();
    private final Memo memo;
    private final Ints[] colored = {new Ints(), new Ints()};

    /** The cells of the cluster in the order reached, and the end of a pair that led to each but the first. */
    private final Ints cluster = new Ints();

    private final Ints cameBy = new Ints();

    /** For each cell, 0 or 1, or -1 while no cluster has reached it. */
    private final int[] colors;

    public SimpleColors(Geometry geometry) {
        this.geometry = geometry;
        memo = new Memo(geometry.size);
        colors = new int[geometry.cellCount];
    }

    @Override
    public void find(Marks marks, Findings out) {
        for (int digit = 0; digit < geometry.size; digit++) {
            if (memo.isBarren(marks.digitVersion, digit)) {
                continue;
            }
            pairs.load(marks, digit);
            Arrays.fill(colors, -1);
            for (int end = 0; end < pairs.ends(); end++) {
                if (colors[pairs.cell(end)] < 0 && paintFrom(pairs.cell(end)) && conclude(marks, digit, out)) {
                    return;
                }
            }
            memo.searched(marks.digitVersion, digit, out);
        }
    }

    /** Returns whether the cluster is more than one pair. */
    private boolean paintFrom(int root) {
        cluster.clear();
        cameBy.clear();
        colored[0].clear();
        colored[1].clear();
        paint(root, 0);
        for (int i = 0; i < cluster.size(); i++) {
            for (int end = 0; end < pairs.ends(); end++) {
                if (pairs.cell(end) == cluster.get(i) && colors[pairs.partner(end)] < 0) {
                    paint(pairs.partner(end), 1 - colors[cluster.get(i)]);
                    cameBy.add(end);
                }
            }
        }
        return cluster.size() > 2;
    }

    private void paint(int cell, int color) {
        colors[cell] = color;
        cluster.add(cell);
        colored[color].add(cell);
    }

    private boolean conclude(Marks marks, int digit, Findings out) {
        for (Ints color : colored) {
            Draft draft = out.draft();
            boolean seesItself = false;
            for (int i = 0; i < color.size(); i++) {
                seesItself |= sees(color.get(i), color);
                draft.eliminate(color.get(i), 1 << digit);
            }
            if (seesItself && report(draft, digit, out)) {
                return true;
            }
        }
        Draft draft = out.draft();
        for (int w = 0; w < geometry.words; w++) {
            for (long rest = marks.cellsWith[digit * geometry.words + w]; rest != 0; rest &= rest - 1) {
                int cell = Bits.lowest(w, rest);
                if (sees(cell, colored[0]) && sees(cell, colored[1]) && !isInCluster(cell)) {
                    draft.eliminate(cell, 1 << digit);
                }
            }
        }
        return draft.hasEffect() && report(draft, digit, out);
    }

    private boolean sees(int cell, Ints others) {
        for (int i = 0; i < others.size(); i++) {
            if (geometry.sees(cell, others.get(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean isInCluster(int cell) {
        return Arrays.stream(cluster.toArray()).anyMatch(member -> member == cell);
    }

    private boolean report(Draft draft, int digit, Findings out) {
        draft.group(colored[0]);
        draft.group(colored[1]);
        List<Chain.Link> links = new ArrayList<>();
        for (int end : cameBy.toArray()) {
            draft.house(pairs.house(end));
            links.add(Links.link(fact(pairs.cell(end), digit), fact(pairs.partner(end), digit)));
        }
        draft.chains(() -> List.of(new Chain(fact(cluster.get(0), digit), links)));
        return out.report(Technique.SIMPLE_COLORS);
    }

    private Chain.Fact fact(int cell, int digit) {
        return geometry.fact(cell, digit, colors[cell] == 1);
    }
}
