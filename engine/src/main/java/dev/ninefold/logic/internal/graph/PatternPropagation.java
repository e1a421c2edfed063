package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain.Reason;
import dev.ninefold.logic.internal.state.Bits;
import java.util.List;

/** The patterns that an {@link Assumption} may use once its singles run out: locked candidates, pairs and X-wings. */
final class PatternPropagation {
    private static final Assumption.Argument LOCKED = new Assumption.Argument(Reason.LOCKED_CANDIDATES, List.of());
    private static final List<Assumption.Argument> SQUARES = List.of(
            new Assumption.Argument(Reason.HIDDEN_PAIR, List.of()),
            new Assumption.Argument(Reason.NAKED_PAIR, List.of()),
            new Assumption.Argument(Reason.X_WING, List.of()));

    private final Assumption assumption;
    private final CandidateGraph graph;
    private final IntList members = new IntList();
    private final IntList squares = new IntList();
    private long[] support = {};

    PatternPropagation(Assumption assumption) {
        this.assumption = assumption;
        graph = assumption.graph;
    }

    /** Hands the assumption all that the easiest kind of pattern eliminates, and returns whether there was anything. */
    boolean apply(long[] alive) {
        if (support.length < graph.words) {
            support = new long[graph.words];
        }
        for (int group = graph.cellGroups; group < graph.groups; group++) {
            if (assumption.tally[group] >= 2 * CandidateGraph.ONE && assumption.tally[group] != graph.tally[group]) {
                lock(group, alive);
            }
        }
        if (assumption.hasPending()) {
            return true;
        }
        squares.clear();
        for (int group = 0; group < graph.groups; group++) {
            if (assumption.tally[group] >> CandidateGraph.SHIFT == 2 && assumption.tally[group] != graph.tally[group]) {
                findSquares(group, alive);
            }
        }
        for (int kind = 0; kind < SQUARES.size() && !assumption.hasPending(); kind++) {
            for (int i = 0; i < squares.size(); i += 5) {
                if (squares.get(i) == kind) {
                    useSquare(i, alive);
                }
            }
        }
        return assumption.hasPending();
    }

    /** One member of a house's group is true, so a node that sees them all is false. Only their own digit can. */
    private void lock(int group, long[] alive) {
        members.clear();
        graph.listMembers(group, alive, members);
        int digitRow = graph.digitRow[members.get(0)];
        for (int w = 0; w < graph.words; w++) {
            long targets = alive[w] & graph.ofDigit[digitRow + w];
            for (int i = 0; i < members.size(); i++) {
                targets &= graph.seen[graph.cellRow[members.get(i)] + w];
            }
            eliminate(w, targets, group, group, alive, LOCKED);
        }
    }

    /**
     * Pairs and X-wings are one figure: two groups of two, joined by weak links. One of a and c is true, and one of b
     * and d.
     *
     * <pre>
     *   a === b
     *   |     |
     *   c === d
     * </pre>
     */
    private void findSquares(int group, long[] alive) {
        members.clear();
        graph.listMembers(group, alive, members);
        int a = members.get(0);
        int b = members.get(1);
        int words = graph.words;
        for (int w = 0; w < words; w++) {
            for (long rest = graph.weakWithoutRules(a, w) & ~graph.members[group * words + w] & alive[w];
                    rest != 0;
                    rest &= rest - 1) {
                int c = Bits.lowest(w, rest);
                for (int at = c * graph.stride; at < graph.groupsEnd[c]; at++) {
                    int other = graph.groupsOf[at];
                    int d = assumption.tally[other] - 2 * CandidateGraph.ONE - c;
                    if (d >= 0 && d < graph.nodes && d != a && (graph.weakWithoutRules(b, d >> 6) >>> d & 1) != 0) {
                        squares.add(group < graph.cellGroups ? 1 : graph.cellOf[a] == graph.cellOf[c] ? 0 : 2);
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
        int b = assumption.tally[group] - 2 * CandidateGraph.ONE - a;
        int d = assumption.tally[other] - 2 * CandidateGraph.ONE - c;
        for (int w = 0; w < graph.words; w++) {
            long targets = (graph.weakWithoutRules(a, w) & graph.weakWithoutRules(c, w))
                    | (graph.weakWithoutRules(b, w) & graph.weakWithoutRules(d, w));
            eliminate(w, targets & alive[w], group, other, alive, SQUARES.get(squares.get(i)));
        }
    }

    private void eliminate(int w, long targets, int group, int other, long[] alive, Assumption.Argument argument) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            for (int v = 0; v < graph.words; v++) {
                support[v] =
                        (graph.members[group * graph.words + v] | graph.members[other * graph.words + v]) & ~alive[v];
            }
            assumption.eliminate(Bits.lowest(w, rest), support, 0, argument);
        }
    }
}
