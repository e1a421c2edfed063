package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Footprint;
import dev.ninefold.logic.internal.MemoryMeter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** A {@link Trial} that turns to stronger techniques, easiest first, each time its singles run out. */
final class Inquiry {
    /** The strongest technique that may be used under the assumption. */
    enum Power {
        SINGLES,
        PATTERNS,
        SIMPLE_CHAINS,
        MULTIPLE_CHAINS,
        DYNAMIC_CHAINS
    }

    private static final Trial.Argument UNTRACED = new Trial.Argument(Chain.Reason.NESTED, List.of());

    final Trial trial;
    final Ancestry ancestry;

    private final Net net;
    private final Patterns patterns;
    private final Refutations refutations;
    private final Branches branches;
    private final Trial inner;
    private final Ancestry innerAncestry;
    private final Conclusions found = new Conclusions();
    private long[] alive = {};
    private long[] support = {};
    private long[] supports = {};
    private final MemoryMeter.Claim supportsClaim = new MemoryMeter.Claim();
    private final MemoryMeter.Claim chainsClaim = new MemoryMeter.Claim();
    private Power power = Power.SINGLES;
    private boolean tracing;

    /** The bytes of the chains that have been kept since {@link #startProof}. */
    private long traced;

    Inquiry(Net net) {
        this.net = net;
        trial = new Trial(net, false);
        ancestry = new Ancestry(trial);
        patterns = new Patterns(trial);
        Reach reach = new Reach(net);
        refutations = new Refutations(net, reach);
        branches = new Branches(net, reach);
        inner = new Trial(net, false);
        innerAncestry = new Ancestry(inner);
    }

    void allow(Power strongest) {
        power = strongest;
    }

    /** Comes before the traced runs of one proof. */
    void startProof() {
        trial.forgetArguments();
        traced = 0;
    }

    /**
     * Follows an assumption to a contradiction, or as far as it leads.
     *
     * @param withChains whether nested chains are to be kept for {@link Ancestry#trace}
     */
    void run(int fact, boolean withChains, Findings out) {
        tracing = withChains;
        trial.prepare(net.all);
        trial.assume(fact, net.tally);
        while (trial.contradiction == Trial.NONE && power != Power.SINGLES && strengthen(out)) {
            trial.propagate();
        }
        out.spend(trial.work());
    }

    private boolean strengthen(Findings out) {
        if (alive.length < net.words) {
            alive = new long[net.words];
            support = new long[net.words];
        }
        for (int w = 0; w < net.words; w++) {
            alive[w] = net.all[w] & ~trial.facts[w] & ~trial.facts[net.words + w];
        }
        return out.spend(net.groups / 4 * (1 + net.words / 8))
                && (patterns.apply(alive)
                        || switch (power) {
                            case SINGLES, PATTERNS -> false;
                            case SIMPLE_CHAINS -> simpleChains(out);
                            case MULTIPLE_CHAINS -> simpleChains(out) || multipleChains(out);
                            case DYNAMIC_CHAINS -> dynamicChains(out);
                        });
    }

    private boolean simpleChains(Findings out) {
        refutations.start(alive, trial.tally, Reach.Links.BOTH);
        while (refutations.lengthen(out)) {
            for (int i = 0; i < refutations.fresh.size(); i++) {
                int node = refutations.fresh.get(i);
                Arrays.fill(support, 0);
                refutations.addSupport(node, alive, support);
                trial.eliminate(node, support, refutations.length(), argue(() -> traceSimple(node)));
            }
        }
        return trial.hasPending();
    }

    private List<Chain> traceSimple(int node) {
        Ints facts = new Ints();
        refutations.listFacts(node, facts);
        return List.of(net.chain(facts.toArray()));
    }

    private boolean multipleChains(Findings out) {
        found.clear(net, false);
        branches.prove(alive, trial.tally, 0, net.groups, found, out);
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int fact = found.fact(rank);
            Arrays.fill(support, 0);
            branches.addSupport(found.origin(fact), fact, support);
            Trial.Argument argument = argue(() -> branches.trace(found.origin(fact), fact));
            if (!net.isOn(fact)) {
                trial.eliminate(fact, support, found.length(fact), argument);
                continue;
            }
            int node = net.nodeOf(fact);
            for (int w = 0; w < net.words; w++) {
                for (long mates = net.cellMates(node, w) & alive[w]; mates != 0; mates &= mates - 1) {
                    trial.eliminate(Bits.lowest(w, mates), support, found.length(fact), argument);
                }
            }
        }
        return trial.hasPending();
    }

    private boolean dynamicChains(Findings out) {
        found.clear(net, false);
        net.memory.raise(supportsClaim, (long) Long.BYTES * net.nodes * net.words);
        if (supports.length < net.nodes * net.words) {
            supports = new long[net.nodes * net.words];
        }
        inner.prepare(alive);
        for (int w = 0; w < net.words; w++) {
            for (long rest = alive[w]; rest != 0 && !out.isExhausted(); rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                inner.assume(net.on(node), trial.tally);
                out.spend(inner.work());
                if (inner.contradiction != Trial.NONE) {
                    innerAncestry.measure();
                    innerAncestry.supportOfContradiction(supports, node * net.words);
                    found.add(node, innerAncestry.lengthOfContradiction(), Conclusions.CONTRADICTION);
                }
            }
        }
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int node = found.fact(rank);
            System.arraycopy(supports, node * net.words, support, 0, net.words);
            trial.eliminate(node, support, found.length(node), argue(() -> traceRefutation(node)));
        }
        return trial.hasPending();
    }

    private List<Chain> traceRefutation(int node) {
        inner.assume(net.on(node), trial.tally);
        innerAncestry.measure();
        return innerAncestry.traceContradiction();
    }

    private Trial.Argument argue(Supplier<List<Chain>> chains) {
        if (!tracing) {
            return UNTRACED;
        }
        return new Trial.Argument(Chain.Reason.NESTED, metered(chains.get()));
    }

    /** Counts chains that are kept until the next {@link #startProof}. */
    List<Chain> metered(List<Chain> chains) {
        traced += Footprint.of(chains);
        net.memory.raise(chainsClaim, traced);
        return chains;
    }
}
