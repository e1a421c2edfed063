package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.graph.DynamicProofSearch;
import dev.ninefold.logic.internal.graph.NestedAssumption.Strength;
import dev.ninefold.logic.internal.graph.ProvedFacts;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/** Forcing chains in which an assumption's eliminations open new singles and, in the plus form, simple patterns. */
public record DynamicForcingChain(Technique technique, Strength strength) implements ForcingChainDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public String name() {
        return strength == Strength.PATTERNS ? "dynamic forcing chain with patterns" : "dynamic forcing chain";
    }

    private final class Search implements Finder {

        private final CandidateGraph graph;
        private final DynamicProofSearch proofSearch;
        private final ProvedFacts found = new ProvedFacts();

        Search(LayoutTables tables) {

            graph = new CandidateGraph(tables);
            proofSearch = new DynamicProofSearch(graph);
        }

        @Override
        public Finder withoutTables() {
            return new Search(graph.tables);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            proofSearch.load(state, out);
            found.clear(graph, !out.wantsAll());
            proofSearch.prove(strength, found, out);
            for (int rank = 0, count = found.sort(); rank < count; rank++) {
                int fact = found.fact(rank);
                int origin = found.origin(fact);
                graph.newStep(fact, origin, out).chains(() -> proofSearch.trace(fact, origin, out));
                out.offer(technique, ChainRating.rating(technique, found.length(fact)), found.length(fact));
            }
        }
    }
}
