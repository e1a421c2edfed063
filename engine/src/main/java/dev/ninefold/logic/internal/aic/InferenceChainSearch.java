package dev.ninefold.logic.internal.aic;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.ShortestProofs;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;

/**
 * Seeks each candidate's {@link ShortestChain} of one kind after another, easiest first: without almost locked sets,
 * which take long to list; of such sets alone; and of any links.
 */
final class InferenceChainSearch implements Finder {

    private static final int ANY = Integer.MAX_VALUE;

    /** What an AIC starts from if it needs a set of several cells. */
    private static final int RATING_WITH_SETS = 67;

    /** The longest chain still comes before a step that branches. */
    private static final int HIGHEST_RATING =
            Technique.DEATH_BLOSSOM.baseRating().tenths();

    /** No rating rises beyond this length. */
    private static final int LONG = 200;

    private static final ShortestChain.Kind THREE_SETS = new ShortestChain.Kind(3, 3, true);
    private static final ShortestChain.Kind MORE_SETS = new ShortestChain.Kind(4, ANY, true);

    private final StrongLinks links;
    private final ShortestChain shortest;

    /** The nodes whose chain has been listed, which a later search need not seek again. */
    private long[] settled = {};

    InferenceChainSearch(LayoutTables tables) {
        links = new StrongLinks(tables);
        shortest = new ShortestChain(links);
    }

    @Override
    public Finder withoutTables() {
        return new InferenceChainSearch(links.graph.tables);
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        links.graph.loadWithRules(state, out);
        links.load(state, out);
        settled = new long[links.graph.words];
        // Without rules, one link alone is a pattern with a simpler name.
        ShortestChain.Kind any = new ShortestChain.Kind(state.tables.hasRules() ? 1 : 2, ANY, false);
        search(
                any,
                List.of(new Sought(
                        any, Technique.AIC, Technique.AIC.baseRating().tenths(), out)),
                out);
        if (out.isWorthSeeking(Technique.ALS_XY_WING.baseRating().tenths()) && !out.isExhausted()) {
            links.addSets(state, out);
            search(
                    any,
                    List.of(
                            new Sought(
                                    THREE_SETS,
                                    Technique.ALS_XY_WING,
                                    Technique.ALS_XY_WING.baseRating().tenths(),
                                    out),
                            new Sought(
                                    MORE_SETS,
                                    Technique.ALS_CHAIN,
                                    Technique.ALS_CHAIN.baseRating().tenths(),
                                    out),
                            new Sought(any, Technique.AIC, RATING_WITH_SETS, out)),
                    out);
        }
    }

    /** Most nodes have no chain of any kind, and one search tells that. */
    private void search(ShortestChain.Kind any, List<Sought> kinds, StepCollector out) {
        List<Sought> wanted =
                kinds.stream().filter(each -> out.wants(each.technique)).toList();
        int bound = wanted.isEmpty() ? 0 : wanted.getFirst().bound();
        long[] targets = links.ruledOut.union();
        for (int node = Bits.next(targets, 0);
                node >= 0 && bound > 0 && !out.isExhausted();
                node = Bits.next(targets, node + 1)) {
            if (!Bits.has(settled, 0, node) && find(node, any, bound, out)) {
                for (Sought each : wanted) {
                    each.offerChainOf(node);
                }
                bound = wanted.getFirst().bound();
            }
        }
        wanted.forEach(each -> each.found.finish());
    }

    private boolean find(int node, ShortestChain.Kind kind, int bound, StepCollector out) {
        boolean any = shortest.find(node, kind, bound);
        out.spend(shortest.work());
        return any;
    }

    /** One kind of chain, with the name and the base rating of its steps. */
    private final class Sought {

        final Technique technique;
        final ShortestProofs found;
        private final ShortestChain.Kind kind;
        private final int base;
        private final StepCollector out;

        Sought(ShortestChain.Kind kind, Technique technique, int base, StepCollector out) {
            this.kind = kind;
            this.technique = technique;
            this.base = base;
            this.out = out;
            found = new ShortestProofs(technique, out);
        }

        void offerChainOf(int node) {
            if (!Bits.has(settled, 0, node) && find(node, kind, bound(), out)) {
                found.offer(
                        rating(shortest.length()),
                        shortest.length(),
                        new FoundChain(links, shortest.chain())::describe);
                if (out.wantsAll()) {
                    Bits.add(settled, 0, node);
                }
            }
        }

        private int rating(int length) {
            return Math.min(HIGHEST_RATING, base + ChainRating.surcharge(length));
        }

        /** The length from which a chain is of no use. */
        int bound() {
            for (int length = 0; length < LONG; length++) {
                if (!out.wouldKeep(rating(length), length) || out.isAboveCap(rating(length))) {
                    return length;
                }
            }
            return ANY;
        }
    }
}
