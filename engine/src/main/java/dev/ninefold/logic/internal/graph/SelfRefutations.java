package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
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
public final class SelfRefutations {
    public final ImplicationClosure closure;

    /** The nodes refuted by the last call of {@link #lengthen}. */
    public final IntList newlyRefuted = new IntList();

    private final CandidateGraph graph;
    private long[] refuted = {};
    private int[] middleLink = {};
    private int hops;

    public SelfRefutations(CandidateGraph graph, ImplicationClosure closure) {
        this.graph = graph;
        this.closure = closure;
    }

    public void start(long[] alive, int[] tally, ImplicationClosure.Links links) {
        if (middleLink.length < graph.room()) {
            refuted = new long[graph.all.length];
            middleLink = new int[graph.room()];
        }
        Arrays.fill(refuted, 0);
        hops = 0;
        closure.start(alive, tally, links, false);
    }

    /** The number of strong links in the chains of {@link #newlyRefuted}. */
    public int hops() {
        return hops;
    }

    /** The number of facts in those chains. */
    public int length() {
        return length(hops);
    }

    /** The number of facts in a chain with so many strong links. */
    public static int length(int hops) {
        return 2 * hops + 2;
    }

    /** Allows one more strong link. Returns false if no longer chain can refute anything new. */
    public boolean lengthen(StepCollector out) {
        int near = hops / 2;
        int far = hops - near;
        if (far > closure.depth() && !(out.spend(closure.cost()) && closure.deepen())) {
            return false;
        }
        hops++;
        refute(near, far);
        return true;
    }

    /** Allows so many strong links from the start. The chains that it then knows may not be the shortest. */
    public void lengthenAtOnce(int most) {
        boolean gained = true;
        while (gained && closure.depth() < most / 2) {
            gained = closure.deepen();
        }
        hops = most;
        refute(Math.min((most - 1) / 2, closure.depth()), closure.depth());
    }

    private void refute(int near, int far) {
        newlyRefuted.clear();
        long[] nearFacts = closure.level(near);
        long[] farFacts = closure.level(far);
        int[] from = closure.linkFromRow;
        int[] to = closure.linkToRow;
        for (int w = 0; w < graph.words; w++) {
            for (int link = 0, links = closure.links, base = w * closure.rows; link < links; link++) {
                long both = nearFacts[base + from[link]] & farFacts[base + to[link]];
                for (long rest = both & ~refuted[w]; rest != 0; rest &= rest - 1) {
                    int node = Bits.lowest(w, rest);
                    Bits.add(refuted, 0, node);
                    middleLink[node] = link;
                    newlyRefuted.add(node);
                }
            }
        }
    }

    /** Adds to {@code support} the dead nodes that a node's refutation relies on. */
    void addSupport(int node, long[] alive, long[] support) {
        int link = middleLink[node];
        graph.addDeadMembers(closure.linkGroup[link], alive, support);
        closure.addSupport(closure.linkFrom[link], node, support);
        closure.addSupport(closure.linkTo[link], node, support);
    }

    /** Lists the facts from a refuted node being on to its being off. */
    public void listFacts(int node, IntList facts) {
        facts.clear();
        closure.listFacts(closure.linkFrom[middleLink[node]], node, facts);
        // A chain holds backwards too, with on and off exchanged.
        for (int i = 0, j = facts.size() - 1; i < j; i++, j--) {
            int first = facts.get(i);
            facts.set(i, graph.opposite(facts.get(j)));
            facts.set(j, graph.opposite(first));
        }
        closure.listFacts(closure.linkTo[middleLink[node]], node, facts);
    }
}
