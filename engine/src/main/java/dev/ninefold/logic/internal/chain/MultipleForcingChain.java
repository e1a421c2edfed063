package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.BranchProofs;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.graph.ImplicationClosure;
import dev.ninefold.logic.internal.graph.ProvedFacts;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/** Cell and region forcing chains: each candidate of a cell, or each place of a digit in a house, leads to one fact. */
public record MultipleForcingChain(Technique technique) implements ForcingChainDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public Technique foundWith() {
        return Technique.CELL_FORCING_CHAIN;
    }

    private final class Search implements Finder {
        private final CandidateGraph graph;
        private final BranchProofs branches;
        private final ProvedFacts found = new ProvedFacts();

        Search(LayoutTables tables) {
            graph = new CandidateGraph(tables);
            branches = new BranchProofs(graph, new ImplicationClosure(graph));
        }

        @Override
        public Finder withoutTables() {
            return new Search(graph.tables);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            graph.loadWithRules(state, out);
            found.clear(graph, !out.wantsAll());
            int firstGroup = out.wants(Technique.CELL_FORCING_CHAIN) ? 0 : graph.cellGroups;
            int endGroup = out.wants(Technique.REGION_FORCING_CHAIN) ? graph.groups : graph.cellGroups;
            branches.prove(graph.all, graph.tally, firstGroup, endGroup, found, out);
            for (int rank = 0, count = found.sort(); rank < count; rank++) {
                int fact = found.fact(rank);
                int group = found.origin(fact);
                graph.newStep(fact, group, out).chains(() -> branches.trace(group, fact));
                Technique kind =
                        group < graph.cellGroups ? Technique.CELL_FORCING_CHAIN : Technique.REGION_FORCING_CHAIN;
                out.offer(kind, ChainRating.rating(kind, found.length(fact)), found.length(fact));
            }
        }
    }
}
