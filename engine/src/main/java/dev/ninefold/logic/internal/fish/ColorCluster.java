package dev.ninefold.logic.internal.fish;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.search.ChainLinks;
import dev.ninefold.logic.internal.search.ConjugatePairs;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Conjugate pairs of one digit that hang together, with the ends of each in opposite colors, 0 and 1. All cells of one
 * color hold the digit, and none of the other does.
 */
final class ColorCluster {

    private final CandidateState state;
    private final LayoutTables tables;
    private final int digit;
    private final IntList[] colored = {new IntList(), new IntList()};

    /** For each color, the set of its cells, and that of the cells which see one of them. */
    private final long[][] members;

    private final long[][] seeing;

    /** The house and the two cells of each pair that brought a new cell. */
    private final IntList pairs = new IntList();

    private ColorCluster(CandidateState state, int digit) {
        this.state = state;
        this.digit = digit;
        tables = state.tables;
        members = new long[2][tables.words];
        seeing = new long[2][tables.words];
    }

    static List<ColorCluster> all(CandidateState state, int digit) {
        ConjugatePairs pairs = new ConjugatePairs();
        pairs.load(state, digit);
        long[] painted = new long[state.tables.words];
        List<ColorCluster> clusters = new ArrayList<>();
        for (int end = 0; end < pairs.ends(); end++) {
            if (!Bits.has(painted, 0, pairs.cell(end))) {
                clusters.add(new ColorCluster(state, digit));
                clusters.getLast().paintFrom(pairs.cell(end), pairs, painted);
            }
        }
        return clusters;
    }

    private void paintFrom(int root, ConjugatePairs all, long[] painted) {
        IntList reached = new IntList();
        reached.add(root);
        paint(root, 0, painted);
        for (int i = 0; i < reached.size(); i++) {
            int cell = reached.get(i);
            for (int end = 0; end < all.ends(); end++) {
                if (all.cell(end) == cell && !Bits.has(painted, 0, all.partner(end))) {
                    reached.add(all.partner(end));
                    paint(all.partner(end), Bits.has(members[0], 0, cell) ? 1 : 0, painted);
                    pairs.add(all.house(end));
                    pairs.add(cell);
                    pairs.add(all.partner(end));
                }
            }
        }
    }

    private void paint(int cell, int color, long[] painted) {
        Bits.add(painted, 0, cell);
        Bits.add(members[color], 0, cell);
        colored[color].add(cell);
        for (int w = 0; w < tables.words; w++) {
            seeing[color][w] |= tables.peers[cell * tables.words + w];
        }
    }

    boolean isMoreThanAPair() {
        return colored[0].size() + colored[1].size() > 2;
    }

    /** Whether some cell of a color sees one of a color of another cluster, or of this one. */
    boolean sees(int color, ColorCluster other, int otherColor) {
        for (int w = 0; w < tables.words; w++) {
            if ((members[color][w] & other.seeing[otherColor][w]) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Where that is so, a weak link between two such cells. */
    Chain weakLink(int color, ColorCluster other, int otherColor) {
        for (int cell : colored[color].toArray()) {
            for (int peer : other.colored[otherColor].toArray()) {
                if (tables.sees(cell, peer)) {
                    return link(cell, peer, false);
                }
            }
        }
        throw new IllegalArgumentException("the colors do not see each other");
    }

    List<Chain> strongLinks() {
        return IntStream.range(0, pairs.size() / 3)
                .mapToObj(pair -> link(pairs.get(3 * pair + 1), pairs.get(3 * pair + 2), true))
                .toList();
    }

    private Chain link(int from, int to, boolean strong) {
        Chain.Fact cause = tables.fact(from, digit, !strong);
        return new Chain(cause, List.of(ChainLinks.link(cause, tables.fact(to, digit, strong))));
    }

    void eliminate(int color, StepBuilder step) {
        for (int cell : colored[color].toArray()) {
            step.eliminate(cell, 1 << digit);
        }
    }

    /** Takes the digit from the cells of neither cluster that see a color of each. */
    void eliminateSeeing(int color, ColorCluster other, int otherColor, StepBuilder step) {
        for (int w = 0; w < tables.words; w++) {
            long outside = ~(members[0][w] | members[1][w] | other.members[0][w] | other.members[1][w]);
            long cells = state.cellsWith[digit * tables.words + w] & outside;
            for (cells &= seeing[color][w] & other.seeing[otherColor][w]; cells != 0; cells &= cells - 1) {
                step.eliminate(Bits.lowest(w, cells), 1 << digit);
            }
        }
    }

    /** Adds its houses to a step, and its colors as two groups. */
    void describe(int firstColor, StepBuilder step) {
        step.group(colored[firstColor]);
        step.group(colored[1 - firstColor]);
        for (int at = 0; at < pairs.size(); at += 3) {
            step.house(pairs.get(at));
        }
    }
}
