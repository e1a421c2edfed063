package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Finder;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Geometry;
import dev.ninefold.logic.internal.Marks;
import dev.ninefold.logic.internal.Memo;
import java.util.List;

/** An assumption about a candidate that leads to a contradiction through hidden singles of its own digit alone. */
public final class Nishio implements Finder {
    private final Net net;
    private final Trial trial;
    private final Ancestry ancestry;
    private final Memo memo;

    public Nishio(Geometry geometry) {
        this(geometry, new Memo(geometry.size));
    }

    private Nishio(Geometry geometry, Memo memo) {
        net = new Net(geometry);
        trial = new Trial(net, true);
        ancestry = new Ancestry(trial);
        this.memo = memo;
    }

    @Override
    public Finder withoutTables() {
        return new Nishio(net.geometry, memo);
    }

    @Override
    public void find(Marks marks, Findings out) {
        net.load(marks, out);
        trial.prepare(net.all);
        for (int digit = 0; digit < net.geometry.size; digit++) {
            if (memo.isBarren(marks.digitVersion, digit)) {
                continue;
            }
            for (int node = 0; node < net.nodes; node++) {
                if (net.digitOf[node] == digit && !(test(net.on(node), out) && test(node, out))) {
                    return;
                }
            }
            memo.searched(marks.digitVersion, digit, out);
        }
    }

    /** Returns whether the budget allows more. */
    private boolean test(int assumption, Findings out) {
        trial.assume(assumption, net.tally);
        int work = trial.work();
        if (trial.contradiction != Trial.NONE) {
            ancestry.measure();
            int length = ancestry.lengthOfContradiction();
            net.draft(net.opposite(assumption), Conclusions.CONTRADICTION, out).chains(() -> trace(assumption));
            out.offer(Technique.NISHIO, Length.rating(Technique.NISHIO, length), length);
        }
        return out.spend(work);
    }

    private List<Chain> trace(int assumption) {
        trial.assume(assumption, net.tally);
        ancestry.measure();
        return ancestry.traceContradiction();
    }
}
