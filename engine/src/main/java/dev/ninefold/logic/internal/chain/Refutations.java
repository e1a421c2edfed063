package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Findings;
import java.util.Arrays;

/**
 * The nodes that turn themselves off through a single chain, shortest chains first. Such a chain has a strong link in
 * its middle, and both ends of that link turn the node off. Meeting there takes half the levels of a search from the
 * node, and only the ends of strong links need any.
 *
 * <pre>
 *   v --- ... --- a === b --- ... --- v
 * </pre>
 */
final class Refutations {
    final Reach reach;

    /** The nodes refuted by the last call of {@link #lengthen}. */
    final Ints fresh = new Ints();

    private final Net net;
    private long[] refuted = {};
    private int[] middleLink = {};
    private int hops;

    Refutations(Net net, Reach reach) {
        this.net = net;
        this.reach = reach;
    }

    void start(long[] alive, int[] tally, Reach.Links links) {
        if (middleLink.length < net.room()) {
            refuted = new long[net.all.length];
            middleLink = new int[net.room()];
        }
        Arrays.fill(refuted, 0);
        hops = 0;
        reach.start(alive, tally, links, false);
    }

    /** The number of strong links in the chains of {@link #fresh}. */
    int hops() {
        return hops;
    }

    /** The number of facts in those chains. */
    int length() {
        return 2 * hops + 2;
    }

    /** Allows one more strong link. Returns false if no longer chain can refute anything new. */
    boolean lengthen(Findings out) {
        int near = hops / 2;
        int far = hops - near;
        if (far > reach.depth() && !(out.spend(reach.cost()) && reach.deepen())) {
            return false;
        }
        hops++;
        fresh.clear();
        long[] nearFacts = reach.level(near);
        long[] farFacts = reach.level(far);
        int[] from = reach.linkFromRow;
        int[] to = reach.linkToRow;
        for (int w = 0; w < net.words; w++) {
            for (int link = 0, links = reach.links, base = w * reach.rows; link < links; link++) {
                long both = nearFacts[base + from[link]] & farFacts[base + to[link]];
                for (long rest = both & ~refuted[w]; rest != 0; rest &= rest - 1) {
                    int node = Bits.lowest(w, rest);
                    Bits.add(refuted, 0, node);
                    middleLink[node] = link;
                    fresh.add(node);
                }
            }
        }
        return true;
    }

    /** Adds to {@code support} the dead nodes that a node's refutation relies on. */
    void addSupport(int node, long[] alive, long[] support) {
        int link = middleLink[node];
        net.addDeadMembers(reach.linkGroup[link], alive, support);
        reach.addSupport(reach.linkFrom[link], node, support);
        reach.addSupport(reach.linkTo[link], node, support);
    }

    /** Lists the facts from a refuted node being on to its being off. */
    void listFacts(int node, Ints facts) {
        facts.clear();
        reach.listFacts(reach.linkFrom[middleLink[node]], node, facts);
        // A chain holds backwards too, with on and off exchanged.
        for (int i = 0, j = facts.size() - 1; i < j; i++, j--) {
            int first = facts.get(i);
            facts.set(i, net.opposite(facts.get(j)));
            facts.set(j, net.opposite(first));
        }
        reach.listFacts(reach.linkTo[middleLink[node]], node, facts);
    }
}
