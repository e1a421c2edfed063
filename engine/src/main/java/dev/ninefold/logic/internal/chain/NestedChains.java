package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Draft;
import dev.ninefold.logic.internal.Finder;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Geometry;
import dev.ninefold.logic.internal.Marks;
import dev.ninefold.logic.internal.chain.Inquiry.Power;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Dynamic forcing chains with other chains inside: simple ones, failing that cell and region chains, failing that
 * dynamic ones.
 *
 * <p>One search is dear, and proves many facts. When steps are only being made and rated, those facts are kept, and one
 * that is no harder than a nested chain already made is taken without a new search: it cannot raise the rating.
 */
public final class NestedChains implements Finder {
    private static final Technique TECHNIQUE = Technique.NESTED_FORCING_CHAIN;
    private static final List<Power> POWERS = List.of(Power.SIMPLE_CHAINS, Power.MULTIPLE_CHAINS, Power.DYNAMIC_CHAINS);
    private static final int TENTHS_BETWEEN_POWERS = 5;

    private record Proved(int cell, int digit, boolean on, int rating) {}

    private final Net net;
    private final Sweep sweep;
    private final Conclusions found = new Conclusions();
    private final List<Proved> kept = new ArrayList<>();
    private @Nullable Marks keptFor;
    private int hardestMade;

    public NestedChains(Geometry geometry) {
        net = new Net(geometry);
        sweep = new Sweep(net);
    }

    @Override
    public Finder withoutTables() {
        NestedChains fresh = new NestedChains(net.geometry);
        fresh.kept.addAll(kept);
        fresh.keptFor = keptFor;
        fresh.hardestMade = hardestMade;
        return fresh;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A position only ever loses candidates, so what was proved of it holds.
    public void find(Marks marks, Findings out) {
        if (marks != keptFor || out.wantsPatterns()) {
            keptFor = out.wantsPatterns() ? null : marks;
            kept.clear();
            hardestMade = 0;
        }
        if (offerKept(marks, out)) {
            return;
        }
        net.load(marks, out);
        for (int i = 0; i < POWERS.size() && out.count() == 0 && !out.isExhausted(); i++) {
            search(POWERS.get(i), TENTHS_BETWEEN_POWERS * i, out);
        }
    }

    private boolean offerKept(Marks marks, Findings out) {
        for (Proved proved : kept) {
            if (proved.rating() <= hardestMade && (marks.candidates[proved.cell()] >> proved.digit() & 1) != 0) {
                Draft draft = out.draft();
                if (proved.on()) {
                    draft.place(proved.cell(), proved.digit());
                } else {
                    draft.eliminate(proved.cell(), 1 << proved.digit());
                }
                return out.report(TECHNIQUE, proved.rating());
            }
        }
        return false;
    }

    private void search(Power power, int surcharge, Findings out) {
        found.clear(net, false);
        sweep.prove(power, found, out);
        kept.clear();
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int fact = found.fact(rank);
            int origin = found.origin(fact);
            int rating = Length.rating(TECHNIQUE, found.length(fact)) + surcharge;
            net.draft(fact, origin, out).chains(() -> sweep.trace(fact, origin, out));
            out.offer(TECHNIQUE, rating, found.length(fact));
            int node = net.nodeOf(fact);
            kept.add(new Proved(net.cellOf[node], net.digitOf[node], net.isOn(fact), rating));
        }
        if (!kept.isEmpty()) {
            hardestMade = Math.max(hardestMade, kept.getFirst().rating());
        }
    }
}
