package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.MemoryMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which facts each fact of a {@link Trial} depends on, and from that the length and the chain of its proof. */
final class Ancestry {
    private final Trial trial;
    private final Net net;
    private final MemoryMeter.Claim claim = new MemoryMeter.Claim();

    /** At {@code cause * 2 * words}, its ancestors and itself. Nodes that were dead before the assumption are in too. */
    private long[] sets = {};

    /** The nodes that a nested chain turned off. */
    private long[] nested = {};

    private int[] lengths = {};

    Ancestry(Trial trial) {
        this.trial = trial;
        net = trial.net;
    }

    /** Catches up with the trial. Every other method needs this first. */
    void measure() {
        int words = net.words;
        int width = 2 * words;
        net.memory.raise(claim, 2L * Long.BYTES * trial.causes * width);
        if (sets.length < trial.causes * width || lengths.length < trial.causes || nested.length < words) {
            lengths = new int[2 * trial.causes];
            sets = new long[lengths.length * width];
            nested = new long[words];
        }
        Arrays.fill(sets, 0, trial.causes * width, 0);
        Arrays.fill(nested, 0);
        for (int cause = 0; cause < trial.causes; cause++) {
            int at = cause * width;
            for (int v = 0; v < words && cause > 0; v++) {
                long parents = parents(cause, v);
                sets[at + v] |= parents;
                for (long rest = parents & trial.base[v]; rest != 0; rest &= rest - 1) {
                    int from = trial.offCause[Bits.lowest(v, rest)] * width;
                    for (int w = 0; w < width; w++) {
                        sets[at + w] |= sets[from + w];
                    }
                }
            }
            int fact = trial.causeFact[cause];
            Bits.add(sets, at, fact);
            if (cause > 0 && !net.isOn(fact) && trial.nestedLength[fact] > 0) {
                Bits.add(nested, 0, fact);
            }
            lengths[cause] = 0;
        }
    }

    /** Word w of the nodes whose being off forced a cause other than the assumption. */
    private long parents(int cause, int w) {
        int node = net.nodeOf(trial.causeFact[cause]);
        int group = trial.causeGroup[cause];
        if (group == Trial.NONE) {
            return trial.support[trial.supportAt[node] + w];
        }
        return net.members[group * net.words + w] & (node >> 6 == w ? ~(1L << node) : -1);
    }

    private int causeOf(int fact) {
        return net.isOn(fact) ? trial.onCause[net.nodeOf(fact)] : trial.offCause[fact];
    }

    /** The number of facts that this one depends on, itself and those of nested chains included. */
    int length(int fact) {
        int cause = causeOf(fact);
        if (lengths[cause] == 0) {
            int at = cause * 2 * net.words;
            for (int w = 0; w < net.words; w++) {
                lengths[cause] += Long.bitCount(sets[at + w] & trial.base[w])
                        + Long.bitCount(sets[at + net.words + w])
                        + nestedLength(w, sets[at + w]);
            }
        }
        return lengths[cause] + (trial.causeFact[cause] == fact ? 0 : 1);
    }

    /** Both ways to the contradiction count in full, but a nested chain that they share counts once. */
    int lengthOfContradiction() {
        int off = trial.contradiction;
        int on = net.on(off);
        int length = length(on) + length(off);
        for (int w = 0; w < net.words; w++) {
            length -= nestedLength(w, word(on, w) & word(off, w));
        }
        return length;
    }

    /** Writes the nodes, dead before the assumption, that the contradiction relies on. */
    void supportOfContradiction(long[] support, int at) {
        int off = trial.contradiction;
        for (int w = 0; w < net.words; w++) {
            support[at + w] = (word(net.on(off), w) | word(off, w)) & ~trial.base[w];
        }
    }

    private long word(int fact, int w) {
        return sets[causeOf(fact) * 2 * net.words + w];
    }

    private int nestedLength(int w, long nodes) {
        int length = 0;
        for (long rest = nodes & nested[w]; rest != 0; rest &= rest - 1) {
            length += trial.nestedLength[Bits.lowest(w, rest)];
        }
        return length;
    }

    List<Chain> traceContradiction() {
        return List.of(trace(net.on(trial.contradiction)), trace(trial.contradiction));
    }

    Chain trace(int fact) {
        int last = causeOf(fact);
        int at = last * 2 * net.words;
        List<Chain.Link> links = new ArrayList<>();
        for (int cause = 0; cause <= last; cause++) {
            int own = trial.causeFact[cause];
            if (!Bits.has(sets, at, own)) {
                continue;
            }
            if (cause > 0) {
                links.add(linkTo(cause));
            }
            for (int node = 0; node < net.nodes; node++) {
                boolean needed = node == fact || (Bits.has(sets, at, node) && Bits.has(trial.base, 0, node));
                if (needed && node != own && trial.offCause[node] == cause) {
                    links.add(net.link(own, node));
                }
            }
        }
        return new Chain(net.describe(trial.causeFact[0]), links);
    }

    private Chain.Link linkTo(int cause) {
        List<Chain.Fact> causes = new ArrayList<>();
        for (int w = 0; w < net.words; w++) {
            for (long rest = parents(cause, w) & trial.base[w]; rest != 0; rest &= rest - 1) {
                causes.add(net.describe(Bits.lowest(w, rest)));
            }
        }
        int fact = trial.causeFact[cause];
        int group = trial.causeGroup[cause];
        if (group == Trial.NONE) {
            Trial.Argument argument = trial.arguments[fact];
            return new Chain.Link(causes, net.describe(fact), argument.reason(), argument.chains());
        }
        Chain.Reason reason = group < net.cellGroups ? Chain.Reason.CELL : Chain.Reason.HOUSE;
        return new Chain.Link(causes, net.describe(fact), reason, List.of());
    }
}
