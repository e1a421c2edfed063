package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.Assumption;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.graph.ProofTrace;
import dev.ninefold.logic.internal.graph.ProvedFacts;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;

/** An assumption about a candidate that leads to a contradiction through hidden singles of its own digit alone. */
public record Nishio(Technique technique) implements ForcingChainDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    @Override
    public String name() {
        return "Nishio";
    }

    private final class Search implements Finder {
        private final CandidateGraph graph;
        private final Assumption assumption;
        private final ProofTrace proofs;
        private final FruitlessSearches fruitless;

        Search(LayoutTables tables) {
            this(tables, new FruitlessSearches(tables.size));
        }

        Search(LayoutTables tables, FruitlessSearches fruitless) {
            graph = new CandidateGraph(tables);
            assumption = new Assumption(graph, true);
            proofs = new ProofTrace(assumption);
            this.fruitless = fruitless;
        }

        @Override
        public Finder withoutTables() {
            return new Search(graph.tables, fruitless);
        }

        @Override
        public void find(CandidateState state, StepCollector out) {
            graph.load(state, out);
            assumption.prepare(graph.all);
            for (int digit = 0; digit < graph.tables.size; digit++) {
                if (fruitless.canSkip(state.digitVersion, digit)) {
                    continue;
                }
                for (int node = 0; node < graph.nodes; node++) {
                    if (graph.digitOf[node] == digit && !(test(graph.on(node), out) && test(node, out))) {
                        return;
                    }
                }
                fruitless.searched(state.digitVersion, digit, out);
            }
        }

        /** Returns whether the budget allows more. */
        private boolean test(int fact, StepCollector out) {
            assumption.assume(fact, graph.tally);
            int work = assumption.work();
            if (assumption.contradiction != Assumption.NONE) {
                proofs.measure();
                int length = proofs.lengthOfContradiction();
                graph.newStep(graph.opposite(fact), ProvedFacts.CONTRADICTION, out)
                        .chains(() -> trace(fact));
                out.offer(technique, ChainRating.rating(technique, length), length);
            }
            return out.spend(work);
        }

        private List<Chain> trace(int fact) {
            assumption.assume(fact, graph.tally);
            proofs.measure();
            return proofs.traceContradiction();
        }
    }
}
