package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.graph.DynamicProofSearch;
import dev.ninefold.logic.internal.graph.NestedAssumption.Strength;
import dev.ninefold.logic.internal.graph.ProvedFacts;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Dynamic forcing chains with other chains inside: simple ones, failing that cell and region chains, failing that
 * dynamic ones.
 *
 * <p>One search is slow, and proves many facts. When steps are only being made and rated, those facts are kept, and one
 * that is no harder than a nested chain already made is taken without a new search: it cannot raise the rating.
 */
public record NestedForcingChain(Technique technique) implements ForcingChainDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new Search(tables);
    }

    private final class Search implements Finder {

        private static final List<Strength> STRENGTHS =
                List.of(Strength.SIMPLE_CHAINS, Strength.MULTIPLE_CHAINS, Strength.DYNAMIC_CHAINS);
        private static final int TENTHS_BETWEEN_STRENGTHS = 5;

        private record Proved(int cell, int digit, boolean on, int rating) {}

        private final CandidateGraph graph;
        private final DynamicProofSearch proofSearch;
        private final ProvedFacts found = new ProvedFacts();
        private final List<Proved> kept = new ArrayList<>();
        private @Nullable CandidateState keptFor;
        private int hardestMade;

        Search(LayoutTables tables) {
            graph = new CandidateGraph(tables);
            proofSearch = new DynamicProofSearch(graph);
        }

        @Override
        public Finder withoutTables() {
            Search fresh = new Search(graph.tables);
            fresh.kept.addAll(kept);
            fresh.keptFor = keptFor;
            fresh.hardestMade = hardestMade;
            return fresh;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // A position only ever loses candidates, so what was proved of it holds.
        public void find(CandidateState state, StepCollector out) {
            if (state != keptFor || out.wantsPatterns()) {
                keptFor = out.wantsPatterns() ? null : state;
                kept.clear();
                hardestMade = 0;
            }
            if (offerKept(state, out)) {
                return;
            }
            proofSearch.load(state, out);
            for (int i = 0; i < STRENGTHS.size() && out.count() == 0 && !out.isExhausted(); i++) {
                search(STRENGTHS.get(i), TENTHS_BETWEEN_STRENGTHS * i, out);
            }
        }

        private boolean offerKept(CandidateState state, StepCollector out) {
            for (Proved proved : kept) {
                if (proved.rating() <= hardestMade && (state.candidates[proved.cell()] >> proved.digit() & 1) != 0) {
                    StepBuilder step = out.newStep();
                    if (proved.on()) {
                        step.place(proved.cell(), proved.digit());
                    } else {
                        step.eliminate(proved.cell(), 1 << proved.digit());
                    }
                    return out.report(technique, proved.rating());
                }
            }
            return false;
        }

        private void search(Strength strength, int surcharge, StepCollector out) {
            found.clear(graph, false);
            proofSearch.prove(strength, found, out);
            kept.clear();
            for (int rank = 0, count = found.sort(); rank < count; rank++) {
                int fact = found.fact(rank);
                int origin = found.origin(fact);
                int rating = ChainRating.rating(technique, found.length(fact)) + surcharge;
                graph.newStep(fact, origin, out).chains(() -> proofSearch.trace(fact, origin, out));
                out.offer(technique, rating, found.length(fact));
                int node = graph.nodeOf(fact);
                kept.add(new Proved(graph.cellOf[node], graph.digitOf[node], graph.isOn(fact), rating));
            }
            if (!kept.isEmpty()) {
                hardestMade = Math.max(hardestMade, kept.getFirst().rating());
            }
        }
    }
}
