package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.graph.ChainRating;
import dev.ninefold.logic.internal.graph.ImplicationClosure;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Chains that lead from a node being on back to its being on. A cycle can be read in both directions: either all its on
 * nodes are true or all its off nodes are, so a candidate outside its cells that sees one of each is false.
 */
final class CycleSearch {
    /** Two hops make a pair or an X-wing. */
    static final int FEWEST_HOPS = 3;

    /** What an entry of {@link #reported} takes beside its words. */
    private static final int BYTES_PER_SET = 80;

    private final CandidateGraph graph;
    private final ImplicationClosure closure;
    private final IntList facts = new IntList();
    private final Set<BitSet> reported = new HashSet<>();
    private long[] targets = {};
    private long[] visited = {};
    private int[] queue = {};
    private int[] cameBy = {};
    private int mostHops;

    CycleSearch(CandidateGraph graph, ImplicationClosure closure) {
        this.graph = graph;
        this.closure = closure;
    }

    /** Begins on a newly loaded graph. */
    void reset() {
        if (queue.length < graph.room()) {
            targets = new long[graph.all.length];
            visited = new long[graph.all.length];
            queue = new int[graph.room()];
            cameBy = new int[graph.room()];
        }
        Arrays.fill(targets, 0);
        reported.clear();
    }

    static boolean isWorthIt(Technique cycle, int hops, StepCollector out) {
        return out.wouldKeep(ChainRating.rating(cycle, 2 * hops), 2 * hops);
    }

    /** Needs the levels of half the longest cycle that is worth it, and for Y-cycles all of them. */
    void find(Technique technique, StepCollector out) {
        limitHops(technique, out);
        int depth = closure.depth();
        for (int link = 0; link < closure.links && mostHops >= FEWEST_HOPS; link++) {
            int last = closure.linkFrom[link];
            int start = closure.linkTo[link];
            // What a cycle eliminates, both ends of one of its links turn off.
            long both = 0;
            for (int w = 0; w < graph.words; w++) {
                both |= closure.facts(depth, start, w) & closure.facts(depth, last, w);
            }
            if (both != 0
                    && (technique == Technique.Y_CYCLE ? closure.implies(depth, start, last) : mayClose(start, last))) {
                close(start, last, technique, out);
            }
        }
    }

    /** The two ends of a cycle's link each turn off one end of the strong link that lies opposite. */
    private boolean mayClose(int start, int last) {
        int near = (mostHops - 2) / 2;
        return mostHops - 2 - near > closure.depth() || closure.turnOffALink(near, start, mostHops - 2 - near, last);
    }

    private void limitHops(Technique technique, StepCollector out) {
        mostHops = isWorthIt(technique, graph.nodes, out) ? graph.nodes : 0;
        while (mostHops < graph.nodes && isWorthIt(technique, mostHops + 1, out)) {
            mostHops++;
        }
    }

    /**
     * Finds cycles that end with the strong link from {@code last} to {@code start}. The search is breadth first, so
     * each hop through that link closes the shortest cycle that ends with it.
     */
    private void close(int start, int last, Technique technique, StepCollector out) {
        // On the scale, an X-cycle is hidden by a short cut that leaves through its closing link.
        int barred = technique == Technique.X_CYCLE ? -1 : last;
        Arrays.fill(visited, 0);
        Bits.add(visited, 0, start);
        queue[0] = start;
        int tail = 1;
        for (int head = 0, hops = 1; head < tail && hops <= mostHops; hops++) {
            for (int end = tail; head < end; head++) {
                int node = queue[head];
                int spare = mostHops - hops;
                if (spare < 0 || !closure.mayImply(spare, node, last)) {
                    continue;
                }
                for (int hop = closure.firstHop[node]; hop < closure.endHop[node]; hop++) {
                    int next = closure.hopTo(hop);
                    if (next == start && hops >= FEWEST_HOPS && closure.via(hop) == last) {
                        offer(start, hop, technique, out);
                    } else if (spare > 0 && !Bits.has(visited, 0, next) && closure.via(hop) != barred) {
                        Bits.add(visited, 0, next);
                        cameBy[next] = hop;
                        queue[tail++] = next;
                    }
                }
            }
        }
        out.spend(tail);
    }

    private void offer(int start, int closingHop, Technique technique, StepCollector out) {
        // Listed backwards, which for a cycle is as good once on and off are exchanged.
        facts.clear();
        for (int hop = closingHop, node = -1; node != start; hop = cameBy[node]) {
            node = closure.hopFrom(hop);
            facts.add(graph.on(closure.via(hop)));
            facts.add(node);
        }
        int length = facts.size();
        if (!findTargets() || (out.wantsAll() && !reported.add(BitSet.valueOf(targets)))) {
            return;
        }
        graph.memory.add(out.wantsAll() ? BYTES_PER_SET + (long) Long.BYTES * graph.words : 0);
        facts.add(facts.get(0));
        int[] path = facts.toArray();
        StepBuilder step = out.newStep();
        step.chains(() -> List.of(graph.chain(path)));
        for (int w = 0; w < graph.words; w++) {
            for (long rest = targets[w]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                step.eliminate(graph.cellOf[node], 1 << graph.digitOf[node]);
            }
        }
        out.offer(technique, ChainRating.rating(technique, length), length);
        limitHops(technique, out);
    }

    private boolean findTargets() {
        int words = graph.words;
        long any = 0;
        for (int w = 0; w < words; w++) {
            long seenByOn = 0;
            long seenByOff = 0;
            long inside = 0;
            for (int i = 0; i < facts.size(); i += 2) {
                int on = graph.nodeOf(facts.get(i));
                int off = facts.get(i + 1);
                seenByOn |= graph.weakInDigit(on, w);
                seenByOff |= graph.weakInDigit(off, w);
                inside |= graph.members[graph.cellRow[on] + w] | graph.members[graph.cellRow[off] + w];
            }
            targets[w] = seenByOn & seenByOff & ~inside;
            any |= targets[w];
        }
        return any != 0;
    }
}
