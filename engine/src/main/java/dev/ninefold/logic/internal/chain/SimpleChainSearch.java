package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.graph.ImplicationClosure;
import dev.ninefold.logic.internal.graph.ImplicationClosure.Links;
import dev.ninefold.logic.internal.graph.ProvedFacts;
import dev.ninefold.logic.internal.graph.SelfRefutations;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;

/**
 * Single chains of alternating links: {@link CycleSearch}, and forcing chains, which lead from a candidate being on to
 * its being off. X-chains keep to one digit, Y-cycles take their strong links from cells, and the rest use both kinds.
 */
final class SimpleChainSearch implements Finder {
    private final CandidateGraph graph;
    private final SelfRefutations refutations;
    private final CycleSearch cycles;
    private final FruitlessSearches fruitless;
    private final IntList facts = new IntList();
    private long[] reported = {};
    private long[] changed = {};

    SimpleChainSearch(LayoutTables tables) {
        this(tables, new FruitlessSearches(tables.size));
    }

    private SimpleChainSearch(LayoutTables tables, FruitlessSearches fruitless) {
        graph = new CandidateGraph(tables);
        refutations = new SelfRefutations(graph, new ImplicationClosure(graph));
        cycles = new CycleSearch(graph, refutations.closure);
        this.fruitless = fruitless;
    }

    @Override
    public Finder withoutTables() {
        return new SimpleChainSearch(graph.tables, fruitless);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        graph.loadWithRules(state, out);
        if (reported.length < graph.words) {
            reported = new long[graph.words];
            changed = new long[graph.words];
        }
        Arrays.fill(reported, 0);
        cycles.reset();
        searchEachDigit(state, out);
        if (out.wants(Technique.Y_CYCLE) && CycleSearch.isWorthIt(Technique.Y_CYCLE, CycleSearch.FEWEST_HOPS, out)) {
            refutations.start(graph.all, graph.tally, Links.CELLS);
            refutations.closure.deepenFully(out);
            cycles.find(Technique.Y_CYCLE, out);
        }
        search(graph.all, Links.BOTH, Technique.CYCLE, Technique.FORCING_CHAIN, out);
    }

    private void searchEachDigit(CandidateState state, StepCollector out) {
        int digits = 0;
        for (int digit = 0; digit < graph.tables.size; digit++) {
            digits |= fruitless.canSkip(state.digitVersion, digit) || state.fitsTemplates(digit) ? 0 : 1 << digit;
        }
        if (digits == 0) {
            return;
        }
        Arrays.fill(changed, 0);
        for (int node = 0; node < graph.nodes; node++) {
            changed[node >> 6] |= (long) (digits >> graph.digitOf[node] & 1) << node;
        }
        search(changed, Links.HOUSES, Technique.X_CYCLE, Technique.FORCING_X_CHAIN, out);
        for (; digits != 0; digits &= digits - 1) {
            fruitless.searched(state.digitVersion, Bits.lowest(digits), out);
        }
    }

    private void search(long[] nodes, Links links, Technique cycle, Technique forcing, StepCollector out) {
        if (!(out.wants(cycle) || out.wants(forcing)) || !CycleSearch.isWorthIt(cycle, CycleSearch.FEWEST_HOPS, out)) {
            return;
        }
        refutations.start(nodes, graph.tally, links);
        while (CycleSearch.isWorthIt(cycle, refutations.hops() + 1, out) && refutations.lengthen(out)) {
            for (int i = 0; i < refutations.newlyRefuted.size() && out.wants(forcing); i++) {
                offer(refutations.newlyRefuted.get(i), forcing, out);
            }
        }
        if (out.wants(cycle)) {
            cycles.find(cycle, out);
        }
    }

    private void offer(int node, Technique technique, StepCollector out) {
        int length = refutations.length();
        int rating = ChainRating.rating(technique, length);
        if (!out.wouldKeep(rating, length) || (out.wantsAll() && Bits.has(reported, 0, node))) {
            return;
        }
        Bits.add(reported, 0, node);
        refutations.listFacts(node, facts);
        int[] path = facts.toArray();
        graph.newStep(node, ProvedFacts.CONTRADICTION, out).chains(() -> List.of(graph.chain(path)));
        out.offer(technique, rating, length);
    }
}
