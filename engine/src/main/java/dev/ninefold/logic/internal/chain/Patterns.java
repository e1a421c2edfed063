package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Chain.Reason;
import dev.ninefold.logic.internal.Bits;
import java.util.List;

/** The patterns that a {@link Trial} may use once its singles run out: locked candidates, pairs and X-wings. */
final class Patterns {
    private static final Trial.Argument LOCKED = new Trial.Argument(Reason.LOCKED_CANDIDATES, List.of());
    private static final List<Trial.Argument> SQUARES = List.of(
            new Trial.Argument(Reason.HIDDEN_PAIR, List.of()),
            new Trial.Argument(Reason.NAKED_PAIR, List.of()),
            new Trial.Argument(Reason.X_WING, List.of()));

    private final Trial trial;
    private final Net net;
    private final Ints members = new Ints();
    private final Ints squares = new Ints();
    private long[] support = {};

    Patterns(Trial trial) {
        this.trial = trial;
        net = trial.net;
    }

    /** Hands the trial all that the easiest kind of pattern eliminates, and returns whether there was anything. */
    boolean apply(long[] alive) {
        if (support.length < net.words) {
            support = new long[net.words];
        }
        for (int group = net.cellGroups; group < net.groups; group++) {
            if (trial.tally[group] >= 2 * Net.ONE && trial.tally[group] != net.tally[group]) {
                lock(group, alive);
            }
        }
        if (trial.hasPending()) {
            return true;
        }
        squares.clear();
        for (int group = 0; group < net.groups; group++) {
            if (trial.tally[group] >> Net.SHIFT == 2 && trial.tally[group] != net.tally[group]) {
                findSquares(group, alive);
            }
        }
        for (int kind = 0; kind < SQUARES.size() && !trial.hasPending(); kind++) {
            for (int i = 0; i < squares.size(); i += 5) {
                if (squares.get(i) == kind) {
                    useSquare(i, alive);
                }
            }
        }
        return trial.hasPending();
    }

    /** One member of a house's group is true, so a node that sees them all is false. Only their own digit can. */
    private void lock(int group, long[] alive) {
        members.clear();
        net.listMembers(group, alive, members);
        int digitRow = net.digitRow[members.get(0)];
        for (int w = 0; w < net.words; w++) {
            long victims = alive[w] & net.ofDigit[digitRow + w];
            for (int i = 0; i < members.size(); i++) {
                victims &= net.seen[net.cellRow[members.get(i)] + w];
            }
            eliminate(w, victims, group, group, alive, LOCKED);
        }
    }

    /**
     * Pairs and X-wings are one figure: two groups of two, joined by weak links. One of a and c is true, and one of b and
     * d.
     *
     * <pre>
     *   a === b
     *   |     |
     *   c === d
     * </pre>
     */
    private void findSquares(int group, long[] alive) {
        members.clear();
        net.listMembers(group, alive, members);
        int a = members.get(0);
        int b = members.get(1);
        int words = net.words;
        for (int w = 0; w < words; w++) {
            for (long rest = net.weak(a, w) & ~net.members[group * words + w] & alive[w]; rest != 0; rest &= rest - 1) {
                int c = Bits.lowest(w, rest);
                for (int at = c * net.stride; at < net.groupsEnd[c]; at++) {
                    int other = net.groupsOf[at];
                    int d = trial.tally[other] - 2 * Net.ONE - c;
                    if (d >= 0 && d < net.nodes && d != a && (net.weak(b, d >> 6) >>> d & 1) != 0) {
                        squares.add(group < net.cellGroups ? 1 : net.cellOf[a] == net.cellOf[c] ? 0 : 2);
                        squares.add(group);
                        squares.add(other);
                        squares.add(a);
                        squares.add(c);
                    }
                }
            }
        }
    }

    private void useSquare(int i, long[] alive) {
        int group = squares.get(i + 1);
        int other = squares.get(i + 2);
        int a = squares.get(i + 3);
        int c = squares.get(i + 4);
        int b = trial.tally[group] - 2 * Net.ONE - a;
        int d = trial.tally[other] - 2 * Net.ONE - c;
        for (int w = 0; w < net.words; w++) {
            long victims = (net.weak(a, w) & net.weak(c, w)) | (net.weak(b, w) & net.weak(d, w));
            eliminate(w, victims & alive[w], group, other, alive, SQUARES.get(squares.get(i)));
        }
    }

    private void eliminate(int w, long victims, int group, int other, long[] alive, Trial.Argument argument) {
        for (long rest = victims; rest != 0; rest &= rest - 1) {
            for (int v = 0; v < net.words; v++) {
                support[v] = (net.members[group * net.words + v] | net.members[other * net.words + v]) & ~alive[v];
            }
            trial.eliminate(Bits.lowest(w, rest), support, 0, argument);
        }
    }
}
