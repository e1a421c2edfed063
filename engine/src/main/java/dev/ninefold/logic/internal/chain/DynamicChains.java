package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.DynamicProofSearch;
import dev.ninefold.logic.internal.graph.NestedAssumption.Strength;
import dev.ninefold.logic.internal.graph.ProvedFacts;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/** Forcing chains in which an assumption's eliminations open new singles and, in the plus form, simple patterns. */
public final class DynamicChains implements Finder {
    private final Technique technique;
    private final Strength power;
    private final CandidateGraph graph;
    private final DynamicProofSearch proofSearch;
    private final ProvedFacts found = new ProvedFacts();

    private DynamicChains(LayoutTables tables, Technique technique, Strength power) {
        this.technique = technique;
        this.power = power;
        graph = new CandidateGraph(tables);
        proofSearch = new DynamicProofSearch(graph);
    }

    public static Finder plain(LayoutTables tables) {
        return new DynamicChains(tables, Technique.DYNAMIC_FORCING_CHAIN, Strength.SINGLES);
    }

    public static Finder plus(LayoutTables tables) {
        return new DynamicChains(tables, Technique.DYNAMIC_FORCING_CHAIN_PLUS, Strength.PATTERNS);
    }

    @Override
    public Finder withoutTables() {
        return new DynamicChains(graph.tables, technique, power);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        graph.load(state, out);
        found.clear(graph, !out.wantsAll());
        proofSearch.prove(power, found, out);
        for (int rank = 0, count = found.sort(); rank < count; rank++) {
            int fact = found.fact(rank);
            int origin = found.origin(fact);
            graph.newStep(fact, origin, out).chains(() -> proofSearch.trace(fact, origin, out));
            out.offer(technique, ChainRating.rating(technique, found.length(fact)), found.length(fact));
        }
    }
}
