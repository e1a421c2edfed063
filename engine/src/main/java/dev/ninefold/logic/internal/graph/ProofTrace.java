package dev.ninefold.logic.internal.graph;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.state.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which facts each fact of an {@link Assumption} depends on, and from that the length and the chain of its proof. */
public final class ProofTrace {
    private final Assumption assumption;
    private final CandidateGraph graph;
    private final MemoryMeter.Claim claim = new MemoryMeter.Claim();

    /**
     * At {@code cause * 2 * words}, its ancestors and itself. Nodes that were dead before the assumption are in too.
     */
    private long[] sets = {};

    /** The nodes that a nested chain turned off. */
    private long[] nested = {};

    private int[] lengths = {};

    public ProofTrace(Assumption assumption) {
        this.assumption = assumption;
        graph = assumption.graph;
    }

    /** Reads the present state of the assumption. Every other method needs this first. */
    public void measure() {
        int words = graph.words;
        int width = 2 * words;
        graph.memory.raise(claim, 2L * Long.BYTES * assumption.causes * width);
        if (sets.length < assumption.causes * width || lengths.length < assumption.causes || nested.length < words) {
            lengths = new int[2 * assumption.causes];
            sets = new long[lengths.length * width];
            nested = new long[words];
        }
        Arrays.fill(sets, 0, assumption.causes * width, 0);
        Arrays.fill(nested, 0);
        for (int cause = 0; cause < assumption.causes; cause++) {
            int at = cause * width;
            for (int v = 0; v < words && cause > 0; v++) {
                long parents = parents(cause, v);
                sets[at + v] |= parents;
                for (long rest = parents & assumption.base[v]; rest != 0; rest &= rest - 1) {
                    int from = assumption.offCause[Bits.lowest(v, rest)] * width;
                    for (int w = 0; w < width; w++) {
                        sets[at + w] |= sets[from + w];
                    }
                }
            }
            int fact = assumption.causeFact[cause];
            Bits.add(sets, at, fact);
            if (cause > 0 && !graph.isOn(fact) && assumption.nestedLength[fact] > 0) {
                Bits.add(nested, 0, fact);
            }
            lengths[cause] = 0;
        }
    }

    /** Word w of the nodes whose being off forced a cause other than the assumption. */
    private long parents(int cause, int w) {
        int node = graph.nodeOf(assumption.causeFact[cause]);
        int group = assumption.causeGroup[cause];
        if (group == Assumption.NONE) {
            return assumption.support[assumption.supportAt[node] + w];
        }
        return graph.members[group * graph.words + w] & (node >> 6 == w ? ~(1L << node) : -1);
    }

    private int causeOf(int fact) {
        return graph.isOn(fact) ? assumption.onCause[graph.nodeOf(fact)] : assumption.offCause[fact];
    }

    /** The number of facts that this one depends on, itself and those of nested chains included. */
    int length(int fact) {
        int cause = causeOf(fact);
        if (lengths[cause] == 0) {
            int at = cause * 2 * graph.words;
            for (int w = 0; w < graph.words; w++) {
                lengths[cause] += Long.bitCount(sets[at + w] & assumption.base[w])
                        + Long.bitCount(sets[at + graph.words + w])
                        + nestedLength(w, sets[at + w]);
            }
        }
        return lengths[cause] + (assumption.causeFact[cause] == fact ? 0 : 1);
    }

    /** Both ways to the contradiction count in full, but a nested chain that they share counts once. */
    public int lengthOfContradiction() {
        int off = assumption.contradiction;
        int on = graph.on(off);
        int length = length(on) + length(off);
        for (int w = 0; w < graph.words; w++) {
            length -= nestedLength(w, word(on, w) & word(off, w));
        }
        return length;
    }

    /** Writes the nodes, dead before the assumption, that the contradiction relies on. */
    void supportOfContradiction(long[] support, int at) {
        int off = assumption.contradiction;
        for (int w = 0; w < graph.words; w++) {
            support[at + w] = (word(graph.on(off), w) | word(off, w)) & ~assumption.base[w];
        }
    }

    private long word(int fact, int w) {
        return sets[causeOf(fact) * 2 * graph.words + w];
    }

    private int nestedLength(int w, long nodes) {
        int length = 0;
        for (long rest = nodes & nested[w]; rest != 0; rest &= rest - 1) {
            length += assumption.nestedLength[Bits.lowest(w, rest)];
        }
        return length;
    }

    public List<Chain> traceContradiction() {
        return List.of(trace(graph.on(assumption.contradiction)), trace(assumption.contradiction));
    }

    Chain trace(int fact) {
        int last = causeOf(fact);
        int at = last * 2 * graph.words;
        List<Chain.Link> links = new ArrayList<>();
        for (int cause = 0; cause <= last; cause++) {
            int own = assumption.causeFact[cause];
            if (!Bits.has(sets, at, own)) {
                continue;
            }
            if (cause > 0) {
                links.add(linkTo(cause));
            }
            for (int node = 0; node < graph.nodes; node++) {
                boolean needed = node == fact || (Bits.has(sets, at, node) && Bits.has(assumption.base, 0, node));
                if (needed && node != own && assumption.offCause[node] == cause) {
                    links.add(graph.link(own, node));
                }
            }
        }
        return new Chain(graph.describe(assumption.causeFact[0]), links);
    }

    private Chain.Link linkTo(int cause) {
        List<Chain.Fact> causes = new ArrayList<>();
        for (int w = 0; w < graph.words; w++) {
            for (long rest = parents(cause, w) & assumption.base[w]; rest != 0; rest &= rest - 1) {
                causes.add(graph.describe(Bits.lowest(w, rest)));
            }
        }
        int fact = assumption.causeFact[cause];
        int group = assumption.causeGroup[cause];
        if (group == Assumption.NONE) {
            Assumption.Argument argument = assumption.arguments[fact];
            RulePart part = argument.part();
            return new Chain.Link(
                    causes,
                    graph.describe(fact),
                    argument.reason(),
                    argument.chains(),
                    part == null ? null : part.use());
        }
        Chain.Reason reason = group < graph.cellGroups ? Chain.Reason.CELL : Chain.Reason.HOUSE;
        return new Chain.Link(causes, graph.describe(fact), reason, List.of());
    }
}
