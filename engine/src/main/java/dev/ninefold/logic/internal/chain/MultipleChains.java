package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Finder;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Geometry;
import dev.ninefold.logic.internal.Marks;

/** Cell and region forcing chains: each candidate of a cell, or each place of a digit in a house, leads to one fact. */
public final class MultipleChains implements Finder {
    private final Net net;
    private final Branches branches;
    private final Conclusions found = new Conclusions();

    public MultipleChains(Geometry geometry) {
        net = new Net(geometry);
        branches = new Branches(net, new Reach(net));
    }

    @Override
    public Finder withoutTables() {
        return new MultipleChains(net.geometry);
    }

    @Override
    public void find(Marks marks, Findings out) {
        net.load(marks, out);
        found.clear(net, !out.wantsAll());
        int firstGroup = out.wants(Technique.CELL_FORCING_CHAIN) ? 0 : net.cellGroups;
        int endGroup = out.wants(Technique.REGION_FORCING_CHAIN) ? net.groups : net.cellGroups;
        branches.prove(net.all, net.tally, firstGroup, endGroup, found, out);
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int fact = found.fact(rank);
            int group = found.origin(fact);
            net.draft(fact, group, out).chains(() -> branches.trace(group, fact));
            Technique technique =
                    group < net.cellGroups ? Technique.CELL_FORCING_CHAIN : Technique.REGION_FORCING_CHAIN;
            out.offer(technique, Length.rating(technique, found.length(fact)), found.length(fact));
        }
    }
}
