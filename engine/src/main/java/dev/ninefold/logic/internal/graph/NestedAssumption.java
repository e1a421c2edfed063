package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.search.StepSize;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Assumption} that turns to the rules and to stronger techniques, easiest first, each time its singles run
 * out.
 */
public final class NestedAssumption {
    /** The strongest technique that may be used under the assumption. */
    public enum Strength {
        SINGLES,
        PATTERNS,
        SIMPLE_CHAINS,
        MULTIPLE_CHAINS,
        DYNAMIC_CHAINS
    }

    private static final Assumption.Argument UNTRACED = new Assumption.Argument(Chain.Reason.NESTED, List.of());

    final Assumption assumption;
    final ProofTrace proofs;

    private final CandidateGraph graph;
    private final @Nullable RulePartPropagation rules;
    private final PatternPropagation patterns;
    private final SelfRefutations refutations;
    private final BranchProofs branches;
    private final Assumption inner;
    private final ProofTrace innerProofs;
    private final ProvedFacts found = new ProvedFacts();
    private long[] alive = {};
    private long[] support = {};
    private long[] supports = {};
    private final MemoryMeter.Claim supportsClaim = new MemoryMeter.Claim();
    private final MemoryMeter.Claim chainsClaim = new MemoryMeter.Claim();
    private Strength strength = Strength.SINGLES;
    private boolean tracing;

    /** The bytes of the chains that have been kept since {@link #startProof}. */
    private long traced;

    NestedAssumption(CandidateGraph graph) {
        this.graph = graph;
        assumption = new Assumption(graph, false);
        proofs = new ProofTrace(assumption);
        rules = graph.tables.hasRules() ? new RulePartPropagation(assumption) : null;
        patterns = new PatternPropagation(assumption);
        ImplicationClosure closure = new ImplicationClosure(graph);
        refutations = new SelfRefutations(graph, closure);
        branches = new BranchProofs(graph, closure);
        inner = new Assumption(graph, false);
        innerProofs = new ProofTrace(inner);
    }

    void loadRules(CandidateState state, StepCollector out) {
        if (rules != null) {
            rules.load(state, out);
        }
    }

    void allow(Strength strongest) {
        strength = strongest;
    }

    /** Comes before the traced runs of one proof. */
    void startProof() {
        assumption.forgetArguments();
        traced = 0;
    }

    /**
     * Follows an assumption to a contradiction, or as far as it leads.
     *
     * @param withChains whether nested chains are to be kept for {@link ProofTrace#trace}
     */
    void run(int fact, boolean withChains, StepCollector out) {
        tracing = withChains;
        assumption.prepare(graph.all);
        assumption.assume(fact, graph.tally);
        if (rules != null) {
            rules.restart();
        }
        while (assumption.contradiction == Assumption.NONE
                && ((rules != null && rules.apply(tracing, out))
                        || (strength != Strength.SINGLES && strengthen(out)))) {
            assumption.propagate();
        }
        out.spend(assumption.work());
    }

    private boolean strengthen(StepCollector out) {
        if (alive.length < graph.words) {
            alive = new long[graph.words];
            support = new long[graph.words];
        }
        for (int w = 0; w < graph.words; w++) {
            alive[w] = graph.all[w] & ~assumption.facts[w] & ~assumption.facts[graph.words + w];
        }
        return out.spend(graph.groups / 4 * (1 + graph.words / 8))
                && (patterns.apply(alive)
                        || switch (strength) {
                            case SINGLES, PATTERNS -> false;
                            case SIMPLE_CHAINS -> simpleChains(out);
                            case MULTIPLE_CHAINS -> simpleChains(out) || multipleChains(out);
                            case DYNAMIC_CHAINS -> dynamicChains(out);
                        });
    }

    private boolean simpleChains(StepCollector out) {
        refutations.start(alive, assumption.tally, ImplicationClosure.Links.BOTH);
        while (refutations.lengthen(out)) {
            for (int i = 0; i < refutations.newlyRefuted.size(); i++) {
                int node = refutations.newlyRefuted.get(i);
                Arrays.fill(support, 0);
                refutations.addSupport(node, alive, support);
                assumption.eliminate(node, support, refutations.length(), argue(() -> traceSimple(node)));
            }
        }
        return assumption.hasPending();
    }

    private List<Chain> traceSimple(int node) {
        IntList facts = new IntList();
        refutations.listFacts(node, facts);
        return List.of(graph.chain(facts.toArray()));
    }

    private boolean multipleChains(StepCollector out) {
        found.clear(graph, false);
        branches.prove(alive, assumption.tally, 0, graph.groups, found, out);
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int fact = found.fact(rank);
            Arrays.fill(support, 0);
            branches.addSupport(found.origin(fact), fact, support);
            Assumption.Argument argument = argue(() -> branches.trace(found.origin(fact), fact));
            if (!graph.isOn(fact)) {
                assumption.eliminate(fact, support, found.length(fact), argument);
                continue;
            }
            int node = graph.nodeOf(fact);
            for (int w = 0; w < graph.words; w++) {
                for (long mates = graph.cellMates(node, w) & alive[w]; mates != 0; mates &= mates - 1) {
                    assumption.eliminate(Bits.lowest(w, mates), support, found.length(fact), argument);
                }
            }
        }
        return assumption.hasPending();
    }

    private boolean dynamicChains(StepCollector out) {
        found.clear(graph, false);
        graph.memory.raise(supportsClaim, (long) Long.BYTES * graph.nodes * graph.words);
        if (supports.length < graph.nodes * graph.words) {
            supports = new long[graph.nodes * graph.words];
        }
        inner.prepare(alive);
        for (int w = 0; w < graph.words; w++) {
            for (long rest = alive[w]; rest != 0 && !out.isExhausted(); rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                inner.assume(graph.on(node), assumption.tally);
                out.spend(inner.work());
                if (inner.contradiction != Assumption.NONE) {
                    innerProofs.measure();
                    innerProofs.supportOfContradiction(supports, node * graph.words);
                    found.add(node, innerProofs.lengthOfContradiction(), ProvedFacts.CONTRADICTION);
                }
            }
        }
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int node = found.fact(rank);
            System.arraycopy(supports, node * graph.words, support, 0, graph.words);
            assumption.eliminate(node, support, found.length(node), argue(() -> traceRefutation(node)));
        }
        return assumption.hasPending();
    }

    private List<Chain> traceRefutation(int node) {
        inner.assume(graph.on(node), assumption.tally);
        innerProofs.measure();
        return innerProofs.traceContradiction();
    }

    private Assumption.Argument argue(Supplier<List<Chain>> chains) {
        if (!tracing) {
            return UNTRACED;
        }
        return new Assumption.Argument(Chain.Reason.NESTED, metered(chains.get()));
    }

    /** Counts chains that are kept until the next {@link #startProof}. */
    List<Chain> metered(List<Chain> chains) {
        traced += StepSize.of(chains);
        graph.memory.raise(chainsClaim, traced);
        return chains;
    }
}
