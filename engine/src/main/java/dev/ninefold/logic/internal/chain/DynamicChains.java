package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Finder;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Geometry;
import dev.ninefold.logic.internal.Marks;
import dev.ninefold.logic.internal.chain.Inquiry.Power;

/** Forcing chains in which an assumption's eliminations open new singles and, in the plus form, simple patterns. */
public final class DynamicChains implements Finder {
    private final Technique technique;
    private final Power power;
    private final Net net;
    private final Sweep sweep;
    private final Conclusions found = new Conclusions();

    private DynamicChains(Geometry geometry, Technique technique, Power power) {
        this.technique = technique;
        this.power = power;
        net = new Net(geometry);
        sweep = new Sweep(net);
    }

    public static Finder plain(Geometry geometry) {
        return new DynamicChains(geometry, Technique.DYNAMIC_FORCING_CHAIN, Power.SINGLES);
    }

    public static Finder plus(Geometry geometry) {
        return new DynamicChains(geometry, Technique.DYNAMIC_FORCING_CHAIN_PLUS, Power.PATTERNS);
    }

    @Override
    public Finder withoutTables() {
        return new DynamicChains(net.geometry, technique, power);
    }

    @Override
    public void find(Marks marks, Findings out) {
        net.load(marks, out);
        found.clear(net, !out.wantsAll());
        sweep.prove(power, found, out);
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int fact = found.fact(rank);
            int origin = found.origin(fact);
            net.draft(fact, origin, out).chains(() -> sweep.trace(fact, origin, out));
            out.offer(technique, Length.rating(technique, found.length(fact)), found.length(fact));
        }
    }
}
