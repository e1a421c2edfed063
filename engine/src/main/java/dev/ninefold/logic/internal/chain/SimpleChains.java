package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Draft;
import dev.ninefold.logic.internal.Finder;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Geometry;
import dev.ninefold.logic.internal.Ints;
import dev.ninefold.logic.internal.Marks;
import dev.ninefold.logic.internal.chain.Reach.Links;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Single chains of alternating links. A forcing chain leads from a candidate being on to its being off. A cycle leads
 * back to its being on, and can then be read in both directions: either all its on nodes are true or all its off nodes
 * are, so a candidate outside its cells that sees one of each is false.
 */
public final class SimpleChains implements Finder {
    private final Net net;
    private final Reach reach;
    private final Ints queue = new Ints();
    private final Ints facts = new Ints();
    private final Set<BitSet> reportedCycles = new HashSet<>();
    private long[] refuted = {};
    private long[] reported = {};
    private long[] victims = {};
    private int[] hopsTo = {};
    private int[] cameFrom = {};
    private int[] cameBy = {};

    public SimpleChains(Geometry geometry) {
        net = new Net(geometry);
        reach = new Reach(net);
    }

    @Override
    public void find(Marks marks, Findings out) {
        net.load(marks);
        if (hopsTo.length < net.room()) {
            refuted = new long[net.all.length];
            reported = new long[net.all.length];
            victims = new long[net.all.length];
            hopsTo = new int[net.room()];
            cameFrom = new int[net.room()];
            cameBy = new int[net.room()];
        }
        Arrays.fill(reported, 0);
        reportedCycles.clear();
        search(Links.HOUSES, Technique.X_CYCLE, Technique.FORCING_X_CHAIN, out);
        search(Links.CELLS, Technique.Y_CYCLE, null, out);
        search(Links.BOTH, Technique.CYCLE, Technique.FORCING_CHAIN, out);
    }

    private void search(Links links, Technique cycle, @Nullable Technique forcing, Findings out) {
        boolean wantsForcing = forcing != null && out.wants(forcing);
        // No cycle of fewer than three hops is new: two make an X-wing or a pair.
        if (!(out.wants(cycle) || wantsForcing) || !isWorthIt(cycle, 3, out)) {
            return;
        }
        reach.start(net.all, net.tally, links, false);
        Arrays.fill(refuted, 0);
        while (isWorthIt(cycle, reach.depth() + 1, out) && out.spend(reach.cost()) && reach.deepen()) {
            for (int node = 0; node < net.nodes; node++) {
                if (reach.isNewlyRefuted(node)) {
                    Bits.add(refuted, 0, node);
                    if (forcing != null && wantsForcing) {
                        offerForcing(node, forcing, out);
                    }
                }
            }
        }
        for (int node = 0; node < net.nodes && out.wants(cycle); node++) {
            if (mayStartCycle(node, links)) {
                findCycles(node, cycle, out);
            }
        }
    }

    private static boolean isWorthIt(Technique cycle, int hops, Findings out) {
        return out.wouldKeep(Length.rating(cycle, 2 * hops), 2 * hops);
    }

    private void offerForcing(int node, Technique technique, Findings out) {
        int length = 2 * reach.depth() + 2;
        if (!out.wouldKeep(Length.rating(technique, length), length)
                || (out.wantsAll() && Bits.has(reported, 0, node))) {
            return;
        }
        Bits.add(reported, 0, node);
        facts.clear();
        reach.listFacts(node, node, facts);
        describe(out).eliminate(net.cellOf[node], 1 << net.digitOf[node]);
        out.offer(technique, Length.rating(technique, length), length);
    }

    /** What a cycle eliminates, a forcing chain of no more hops refutes, and it sees an on node of the cycle. */
    private boolean mayStartCycle(int node, Links links) {
        if (links == Links.CELLS) {
            int mate = net.tally[net.cellGroup(node)] - 2 * Net.ONE - node;
            if (mate < 0 || mate >= net.nodes || !reach.implies(reach.depth(), node, mate)) {
                return false;
            }
        }
        long seen = 0;
        for (int w = 0; w < net.words; w++) {
            seen |= net.weakInDigit[node * net.words + w] & refuted[w];
        }
        return seen != 0 && reach.hasStrongLink(node);
    }

    /** Breadth first, so each hop back to the start closes the shortest cycle that ends with it. */
    private void findCycles(int start, Technique technique, Findings out) {
        Arrays.fill(hopsTo, 0, net.nodes, -1);
        hopsTo[start] = 0;
        queue.clear();
        queue.add(start);
        for (int i = 0; i < queue.size() && isWorthIt(technique, hopsTo[queue.get(i)] + 1, out) && out.spend(1); i++) {
            int node = queue.get(i);
            for (int hop = reach.firstHop[node]; hop < reach.firstHop[node + 1]; hop++) {
                int next = reach.hopTo[hop];
                if (next == start) {
                    offerCycle(start, node, hop, technique, out);
                } else if (hopsTo[next] < 0) {
                    hopsTo[next] = hopsTo[node] + 1;
                    cameFrom[next] = node;
                    cameBy[next] = hop;
                    queue.add(next);
                }
            }
        }
    }

    private void offerCycle(int start, int last, int closingHop, Technique technique, Findings out) {
        // Listed backwards, which for a cycle is as good once on and off are exchanged.
        facts.clear();
        facts.add(net.on(reach.via(closingHop)));
        for (int node = last; node != start; node = cameFrom[node]) {
            facts.add(node);
            facts.add(net.on(reach.via(cameBy[node])));
        }
        facts.add(start);
        int length = facts.size();
        if (!findVictims() || (out.wantsAll() && !reportedCycles.add(BitSet.valueOf(victims)))) {
            return;
        }
        facts.add(facts.get(0));
        Draft draft = describe(out);
        for (int w = 0; w < net.words; w++) {
            for (long rest = victims[w]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                draft.eliminate(net.cellOf[node], 1 << net.digitOf[node]);
            }
        }
        out.offer(technique, Length.rating(technique, length), length);
    }

    private boolean findVictims() {
        long any = 0;
        for (int w = 0; w < net.words; w++) {
            long seenByOn = 0;
            long seenByOff = 0;
            long inside = 0;
            for (int i = 0; i < facts.size(); i += 2) {
                int on = net.nodeOf(facts.get(i));
                int off = facts.get(i + 1);
                seenByOn |= net.weakInDigit[on * net.words + w];
                seenByOff |= net.weakInDigit[off * net.words + w];
                inside |= net.members[net.cellGroup(on) * net.words + w]
                        | net.members[net.cellGroup(off) * net.words + w];
            }
            victims[w] = seenByOn & seenByOff & ~inside;
            any |= victims[w];
        }
        return any != 0;
    }

    private Draft describe(Findings out) {
        int[] path = facts.toArray();
        Draft draft = out.draft();
        draft.chains(() -> List.of(net.chain(path)));
        return draft;
    }
}
