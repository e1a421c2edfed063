package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Draft;
import dev.ninefold.logic.internal.Findings;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Chains that lead from a node being on back to its being on. A cycle can be read in both directions: either all its on
 * nodes are true or all its off nodes are, so a candidate outside its cells that sees one of each is false.
 */
final class Cycles {
    /** Two hops make a pair or an X-wing. */
    static final int FEWEST_HOPS = 3;

    /** What an entry of {@link #reported} takes beside its words. */
    private static final int BYTES_PER_SET = 80;

    private final Net net;
    private final Reach reach;
    private final Ints facts = new Ints();
    private final Set<BitSet> reported = new HashSet<>();
    private long[] victims = {};
    private long[] visited = {};
    private int[] queue = {};
    private int[] cameBy = {};
    private int mostHops;

    Cycles(Net net, Reach reach) {
        this.net = net;
        this.reach = reach;
    }

    /** Begins on a newly loaded net. */
    void reset() {
        if (queue.length < net.room()) {
            victims = new long[net.all.length];
            visited = new long[net.all.length];
            queue = new int[net.room()];
            cameBy = new int[net.room()];
        }
        Arrays.fill(victims, 0);
        reported.clear();
    }

    static boolean isWorthIt(Technique cycle, int hops, Findings out) {
        return out.wouldKeep(Length.rating(cycle, 2 * hops), 2 * hops);
    }

    /** Needs the levels of half the longest cycle that is worth it, and for Y-cycles all of them. */
    void find(Technique technique, Findings out) {
        limitHops(technique, out);
        int depth = reach.depth();
        for (int link = 0; link < reach.links && mostHops >= FEWEST_HOPS; link++) {
            int last = reach.linkFrom[link];
            int start = reach.linkTo[link];
            // What a cycle eliminates, both ends of one of its links turn off.
            long both = 0;
            for (int w = 0; w < net.words; w++) {
                both |= reach.facts(depth, start, w) & reach.facts(depth, last, w);
            }
            if (both != 0 && (technique != Technique.Y_CYCLE || reach.implies(depth, start, last))) {
                close(start, last, technique, out);
            }
        }
    }

    private void limitHops(Technique technique, Findings out) {
        mostHops = isWorthIt(technique, net.nodes, out) ? net.nodes : 0;
        while (mostHops < net.nodes && isWorthIt(technique, mostHops + 1, out)) {
            mostHops++;
        }
    }

    /**
     * Finds cycles that end with the strong link from {@code last} to {@code start}. The search is breadth first, so each
     * hop through that link closes the shortest cycle that ends with it.
     */
    private void close(int start, int last, Technique technique, Findings out) {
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
                if (spare < 0 || !reach.mayImply(spare, node, last)) {
                    continue;
                }
                for (int hop = reach.firstHop[node]; hop < reach.endHop[node]; hop++) {
                    int next = reach.hopTo(hop);
                    if (next == start && hops >= FEWEST_HOPS && reach.via(hop) == last) {
                        offer(start, hop, technique, out);
                    } else if (spare > 0 && !Bits.has(visited, 0, next) && reach.via(hop) != barred) {
                        Bits.add(visited, 0, next);
                        cameBy[next] = hop;
                        queue[tail++] = next;
                    }
                }
            }
        }
        out.spend(tail);
    }

    private void offer(int start, int closingHop, Technique technique, Findings out) {
        // Listed backwards, which for a cycle is as good once on and off are exchanged.
        facts.clear();
        for (int hop = closingHop, node = -1; node != start; hop = cameBy[node]) {
            node = reach.hopFrom(hop);
            facts.add(net.on(reach.via(hop)));
            facts.add(node);
        }
        int length = facts.size();
        if (!findVictims() || (out.wantsAll() && !reported.add(BitSet.valueOf(victims)))) {
            return;
        }
        net.memory.add(out.wantsAll() ? BYTES_PER_SET + (long) Long.BYTES * net.words : 0);
        facts.add(facts.get(0));
        int[] path = facts.toArray();
        Draft draft = out.draft();
        draft.chains(() -> List.of(net.chain(path)));
        for (int w = 0; w < net.words; w++) {
            for (long rest = victims[w]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                draft.eliminate(net.cellOf[node], 1 << net.digitOf[node]);
            }
        }
        out.offer(technique, Length.rating(technique, length), length);
        limitHops(technique, out);
    }

    private boolean findVictims() {
        int words = net.words;
        long any = 0;
        for (int w = 0; w < words; w++) {
            long seenByOn = 0;
            long seenByOff = 0;
            long inside = 0;
            for (int i = 0; i < facts.size(); i += 2) {
                int on = net.nodeOf(facts.get(i));
                int off = facts.get(i + 1);
                seenByOn |= net.weakInDigit(on, w);
                seenByOff |= net.weakInDigit(off, w);
                inside |= net.members[net.cellRow[on] + w] | net.members[net.cellRow[off] + w];
            }
            victims[w] = seenByOn & seenByOff & ~inside;
            any |= victims[w];
        }
        return any != 0;
    }
}
