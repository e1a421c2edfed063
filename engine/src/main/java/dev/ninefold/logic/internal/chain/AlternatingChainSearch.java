package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.ShortestProofs;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;

/**
 * Chains whose links are strong and weak in turn, and strong at both ends. If the first candidate is false the last is
 * true, so whatever conflicts with both is false.
 *
 * <pre>
 *   first === o --- o === o --- o === last
 * </pre>
 *
 * An X-chain keeps to one digit. An XY-chain takes its strong links from cells with two candidates, and a remote pair
 * from cells with the same two.
 */
final class AlternatingChainSearch implements Finder {
    private final CandidateGraph graph;
    private final Technique technique;

    /** The strong links of a shorter chain make a pattern with a simpler name. */
    private final int fewestLinks;

    /** The nodes that a node is strongly linked to run from its entry in {@code starts} to the next. */
    private final IntList partners = new IntList();

    private final IntList starts = new IntList();
    private final IntList queue = new IntList();
    private long[] linked = {};
    private long[] mayTurnOff = {};
    private long[] turnedOn = {};

    /** For a node that the search turned on, the node whose being off did that; and the other way round. */
    private int[] onBy = {};

    private int[] offBy = {};

    AlternatingChainSearch(LayoutTables tables, Technique technique, int fewestLinks) {
        graph = new CandidateGraph(tables);
        this.technique = technique;
        this.fewestLinks = fewestLinks;
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        if (technique == Technique.REMOTE_PAIR && !hasEnoughOfOnePair(state)) {
            return;
        }
        graph.load(state, out);
        listStrongLinks();
        ShortestProofs found = new ShortestProofs(technique, out);
        for (int first = 0; first < graph.nodes && out.spend(queue.size()); first++) {
            queue.clear();
            if (Bits.has(linked, 0, first)) {
                searchFrom(state, first, found, out);
            }
        }
        found.finish();
    }

    @Override
    public Finder withoutTables() {
        return new AlternatingChainSearch(graph.tables, technique, fewestLinks);
    }

    /** Remote pairs are tried early and are rare, so it pays to look before building the graph. */
    private boolean hasEnoughOfOnePair(CandidateState state) {
        int words = state.tables.words;
        long[] bivalue = new long[words];
        state.cellsByCount(2, 2, bivalue);
        for (int a = 1; a < state.tables.size; a++) {
            for (int b = 0; b < a; b++) {
                int cells = 0;
                for (int w = 0; w < words; w++) {
                    cells +=
                            Long.bitCount(bivalue[w] & state.cellsWith[a * words + w] & state.cellsWith[b * words + w]);
                }
                if (cells >= fewestLinks) {
                    return true;
                }
            }
        }
        return false;
    }

    private void listStrongLinks() {
        if (onBy.length < graph.nodes) {
            linked = new long[graph.words];
            mayTurnOff = new long[graph.words];
            turnedOn = new long[graph.words];
            onBy = new int[64 * graph.words];
            offBy = new int[64 * graph.words];
        }
        Arrays.fill(linked, 0);
        partners.clear();
        starts.clear();
        queue.clear();
        for (int node = 0; node < graph.nodes; node++) {
            starts.add(partners.size());
            int cellAt = node * graph.stride;
            int from = technique == Technique.X_CHAIN ? cellAt + 1 : cellAt;
            int to = technique == Technique.X_CHAIN ? graph.groupsEnd[node] : cellAt + 1;
            for (int at = from; at < to; at++) {
                int tally = graph.tally[graph.groupsOf[at]];
                if (tally >> CandidateGraph.SHIFT == 2) {
                    partners.add(tally - 2 * CandidateGraph.ONE - node);
                    Bits.add(linked, 0, node);
                }
            }
        }
        starts.add(partners.size());
    }

    /** Breadth first, so that each node is turned on by the shortest chain that can. */
    private void searchFrom(CandidateState state, int first, ShortestProofs found, StepCollector out) {
        System.arraycopy(linked, 0, mayTurnOff, 0, graph.words);
        Arrays.fill(turnedOn, 0);
        Bits.remove(mayTurnOff, 0, first);
        Bits.add(turnedOn, 0, first);
        int pair = state.candidates[graph.cellOf[first]];
        queue.add(first);
        for (int head = 0, links = 1; head < queue.size() && out.wouldKeep(rating(links), links); links++) {
            for (int end = queue.size(); head < end; head++) {
                int off = queue.get(head);
                for (int at = starts.get(off); at < starts.get(off + 1); at++) {
                    int on = partners.get(at);
                    if (Bits.has(turnedOn, 0, on)
                            || (technique == Technique.REMOTE_PAIR && state.candidates[graph.cellOf[on]] != pair)) {
                        continue;
                    }
                    Bits.add(turnedOn, 0, on);
                    onBy[on] = off;
                    // A chain holds in both directions, and is reported in one.
                    if (links >= fewestLinks && on > first && hasTargets(first, on)) {
                        int[] facts = trace(on, links);
                        found.offer(rating(links), links, step -> describe(facts, pair, step));
                    }
                    turnOffAround(on);
                }
            }
        }
    }

    private int rating(int links) {
        // Cells with the same two candidates are as easy to follow however many there are.
        return ChainRating.rating(technique, technique == Technique.REMOTE_PAIR ? 0 : 2 * links);
    }

    private void turnOffAround(int on) {
        for (int w = 0; w < graph.words; w++) {
            long fresh = graph.weakInDigit(on, w) & mayTurnOff[w];
            mayTurnOff[w] &= ~fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                int off = Bits.lowest(w, fresh);
                offBy[off] = on;
                queue.add(off);
            }
        }
    }

    private long targets(int first, int last, int w) {
        return graph.weakInDigit(first, w) & graph.weakInDigit(last, w);
    }

    private boolean hasTargets(int first, int last) {
        for (int w = 0; w < graph.words; w++) {
            if (targets(first, last, w) != 0) {
                return true;
            }
        }
        return false;
    }

    private int[] trace(int last, int links) {
        int[] facts = new int[2 * links];
        for (int i = facts.length - 1, on = last; i > 0; i -= 2) {
            facts[i] = graph.on(on);
            facts[i - 1] = onBy[on];
            on = offBy[onBy[on]];
        }
        return facts;
    }

    private void describe(int[] facts, int pair, StepBuilder step) {
        int last = graph.nodeOf(facts[facts.length - 1]);
        for (int w = 0; w < graph.words; w++) {
            for (long rest = targets(facts[0], last, w); rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);

                step.eliminate(
                        graph.cellOf[node], technique == Technique.REMOTE_PAIR ? pair : 1 << graph.digitOf[node]);
            }
        }
        step.chains(() -> List.of(graph.chain(facts)));
    }
}
