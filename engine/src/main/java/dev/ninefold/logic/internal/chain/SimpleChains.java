package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Finder;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Geometry;
import dev.ninefold.logic.internal.Marks;
import dev.ninefold.logic.internal.Memo;
import dev.ninefold.logic.internal.chain.Reach.Links;
import java.util.Arrays;
import java.util.List;

/**
 * Single chains of alternating links: {@link Cycles}, and forcing chains, which lead from a candidate being on to its
 * being off. X-chains keep to one digit, Y-cycles take their strong links from cells, and the rest use both kinds.
 */
public final class SimpleChains implements Finder {
    private final Net net;
    private final Refutations refutations;
    private final Cycles cycles;
    private final Memo memo;
    private final Ints facts = new Ints();
    private long[] reported = {};
    private long[] changed = {};

    public SimpleChains(Geometry geometry) {
        this(geometry, new Memo(geometry.size));
    }

    private SimpleChains(Geometry geometry, Memo memo) {
        net = new Net(geometry);
        refutations = new Refutations(net, new Reach(net));
        cycles = new Cycles(net, refutations.reach);
        this.memo = memo;
    }

    @Override
    public Finder withoutTables() {
        return new SimpleChains(net.geometry, memo);
    }

    @Override
    public void find(Marks marks, Findings out) {
        net.load(marks, out);
        if (reported.length < net.words) {
            reported = new long[net.words];
            changed = new long[net.words];
        }
        Arrays.fill(reported, 0);
        cycles.reset();
        searchEachDigit(marks, out);
        if (out.wants(Technique.Y_CYCLE) && Cycles.isWorthIt(Technique.Y_CYCLE, Cycles.FEWEST_HOPS, out)) {
            refutations.start(net.all, net.tally, Links.CELLS);
            refutations.reach.deepenFully(out);
            cycles.find(Technique.Y_CYCLE, out);
        }
        search(net.all, Links.BOTH, Technique.CYCLE, Technique.FORCING_CHAIN, out);
    }

    private void searchEachDigit(Marks marks, Findings out) {
        int digits = 0;
        for (int digit = 0; digit < net.geometry.size; digit++) {
            digits |= memo.isBarren(marks.digitVersion, digit) ? 0 : 1 << digit;
        }
        Arrays.fill(changed, 0);
        for (int node = 0; node < net.nodes; node++) {
            changed[node >> 6] |= (long) (digits >> net.digitOf[node] & 1) << node;
        }
        search(changed, Links.HOUSES, Technique.X_CYCLE, Technique.FORCING_X_CHAIN, out);
        for (; digits != 0; digits &= digits - 1) {
            memo.searched(marks.digitVersion, Bits.lowest(digits), out);
        }
    }

    private void search(long[] nodes, Links links, Technique cycle, Technique forcing, Findings out) {
        if (!(out.wants(cycle) || out.wants(forcing)) || !Cycles.isWorthIt(cycle, Cycles.FEWEST_HOPS, out)) {
            return;
        }
        refutations.start(nodes, net.tally, links);
        while (Cycles.isWorthIt(cycle, refutations.hops() + 1, out) && refutations.lengthen(out)) {
            for (int i = 0; i < refutations.fresh.size() && out.wants(forcing); i++) {
                offer(refutations.fresh.get(i), forcing, out);
            }
        }
        if (out.wants(cycle)) {
            cycles.find(cycle, out);
        }
    }

    private void offer(int node, Technique technique, Findings out) {
        int length = refutations.length();
        int rating = Length.rating(technique, length);
        if (!out.wouldKeep(rating, length) || (out.wantsAll() && Bits.has(reported, 0, node))) {
            return;
        }
        Bits.add(reported, 0, node);
        refutations.listFacts(node, facts);
        int[] path = facts.toArray();
        net.draft(node, Conclusions.CONTRADICTION, out).chains(() -> List.of(net.chain(path)));
        out.offer(technique, rating, length);
    }
}
