package dev.ninefold.logic.internal.graph;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.ImplicationClosure.Links;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/** Makes at once every elimination that has a single forcing chain up to some rating. */
public final class AllForcingChains {

    private final CandidateGraph graph;
    private final SelfRefutations refutations;

    public AllForcingChains(LayoutTables tables) {
        graph = new CandidateGraph(tables);
        refutations = new SelfRefutations(graph, new ImplicationClosure(graph));
    }

    /** Returns whether there was any. */
    public boolean eliminate(CandidateState state, int highestRating, StepCollector budget) {
        graph.load(state, budget);
        refutations.start(graph.all, graph.tally, Links.BOTH);
        int hops = 1;
        while (hops < graph.nodes
                && ChainRating.rating(Technique.FORCING_CHAIN, SelfRefutations.length(hops + 1)) <= highestRating) {
            hops++;
        }
        refutations.lengthenAtOnce(hops);
        for (int i = 0; i < refutations.newlyRefuted.size(); i++) {
            int node = refutations.newlyRefuted.get(i);
            state.eliminate(graph.cellOf[node], graph.digitOf[node]);
        }
        return refutations.newlyRefuted.size() > 0;
    }
}
