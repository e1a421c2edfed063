package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Draft;
import dev.ninefold.logic.internal.Finder;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.Geometry;
import dev.ninefold.logic.internal.Marks;
import dev.ninefold.logic.internal.Shortlist;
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
 * from cells with the same two. An AIC takes any.
 */
public final class AlternatingChain implements Finder {
    private final Net net;
    private final Technique technique;

    /** The strong links of a shorter chain make a pattern with a simpler name. */
    private final int fewestLinks;

    /** The nodes that a node is strongly linked to run from its entry in {@code starts} to the next. */
    private final Ints partners = new Ints();

    private final Ints starts = new Ints();
    private final Ints queue = new Ints();
    private long[] linked = {};
    private long[] mayTurnOff = {};
    private long[] turnedOn = {};

    /** For a node that the search turned on, the node whose being off did that; and the other way round. */
    private int[] onBy = {};

    private int[] offBy = {};

    private AlternatingChain(Geometry geometry, Technique technique, int fewestLinks) {
        net = new Net(geometry);
        this.technique = technique;
        this.fewestLinks = fewestLinks;
    }

    public static Finder remotePairs(Geometry geometry) {
        return new AlternatingChain(geometry, Technique.REMOTE_PAIR, 4);
    }

    public static Finder ofOneDigit(Geometry geometry) {
        return new AlternatingChain(geometry, Technique.X_CHAIN, 2);
    }

    public static Finder ofPairs(Geometry geometry) {
        return new AlternatingChain(geometry, Technique.XY_CHAIN, 3);
    }

    public static Finder any(Geometry geometry) {
        return new AlternatingChain(geometry, Technique.AIC, 2);
    }

    @Override
    public void find(Marks marks, Findings out) {
        if (technique == Technique.REMOTE_PAIR && !hasEnoughOfOnePair(marks)) {
            return;
        }
        net.load(marks, out);
        listStrongLinks();
        Shortlist found = new Shortlist(technique, out);
        for (int first = 0; first < net.nodes && out.spend(queue.size()); first++) {
            queue.clear();
            if (Bits.has(linked, 0, first)) {
                searchFrom(marks, first, found, out);
            }
        }
        found.finish();
    }

    @Override
    public Finder withoutTables() {
        return new AlternatingChain(net.geometry, technique, fewestLinks);
    }

    /** Remote pairs are tried early and are rare, so it pays to look before building the net. */
    private boolean hasEnoughOfOnePair(Marks marks) {
        int words = marks.geometry.words;
        long[] bivalue = new long[words];
        marks.cellsByCount(2, 2, bivalue);
        for (int a = 1; a < marks.geometry.size; a++) {
            for (int b = 0; b < a; b++) {
                int cells = 0;
                for (int w = 0; w < words; w++) {
                    cells +=
                            Long.bitCount(bivalue[w] & marks.cellsWith[a * words + w] & marks.cellsWith[b * words + w]);
                }
                if (cells >= fewestLinks) {
                    return true;
                }
            }
        }
        return false;
    }

    private void listStrongLinks() {
        if (onBy.length < net.nodes) {
            linked = new long[net.words];
            mayTurnOff = new long[net.words];
            turnedOn = new long[net.words];
            onBy = new int[64 * net.words];
            offBy = new int[64 * net.words];
        }
        Arrays.fill(linked, 0);
        partners.clear();
        starts.clear();
        queue.clear();
        for (int node = 0; node < net.nodes; node++) {
            starts.add(partners.size());
            int cellAt = node * net.stride;
            int from = technique == Technique.X_CHAIN ? cellAt + 1 : cellAt;
            int to = technique == Technique.X_CHAIN || technique == Technique.AIC ? net.groupsEnd[node] : cellAt + 1;
            for (int at = from; at < to; at++) {
                int tally = net.tally[net.groupsOf[at]];
                if (tally >> Net.SHIFT == 2) {
                    partners.add(tally - 2 * Net.ONE - node);
                    Bits.add(linked, 0, node);
                }
            }
        }
        starts.add(partners.size());
    }

    /** Breadth first, so that each node is turned on by the shortest chain that can. */
    private void searchFrom(Marks marks, int first, Shortlist found, Findings out) {
        System.arraycopy(linked, 0, mayTurnOff, 0, net.words);
        Arrays.fill(turnedOn, 0);
        Bits.remove(mayTurnOff, 0, first);
        Bits.add(turnedOn, 0, first);
        int pair = marks.candidates[net.cellOf[first]];
        queue.add(first);
        for (int head = 0, links = 1; head < queue.size() && out.wouldKeep(rating(links), links); links++) {
            for (int end = queue.size(); head < end; head++) {
                int off = queue.get(head);
                for (int at = starts.get(off); at < starts.get(off + 1); at++) {
                    int on = partners.get(at);
                    if (Bits.has(turnedOn, 0, on)
                            || (technique == Technique.REMOTE_PAIR && marks.candidates[net.cellOf[on]] != pair)) {
                        continue;
                    }
                    Bits.add(turnedOn, 0, on);
                    onBy[on] = off;
                    // A chain holds in both directions, and is reported in one.
                    if (links >= fewestLinks && on > first && hasVictims(first, on)) {
                        int[] facts = trace(on, links);
                        found.offer(rating(links), links, draft -> describe(facts, pair, draft));
                    }
                    turnOffAround(on);
                }
            }
        }
    }

    private int rating(int links) {
        // Cells with the same two candidates are as easy to follow however many there are.
        return Length.rating(technique, technique == Technique.REMOTE_PAIR ? 0 : 2 * links);
    }

    private long weak(int node, int w) {
        return technique == Technique.AIC ? net.weak(node, w) : net.weakInDigit(node, w);
    }

    private void turnOffAround(int on) {
        for (int w = 0; w < net.words; w++) {
            long fresh = weak(on, w) & mayTurnOff[w];
            mayTurnOff[w] &= ~fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                int off = Bits.lowest(w, fresh);
                offBy[off] = on;
                queue.add(off);
            }
        }
    }

    private long victims(int first, int last, int w) {
        return weak(first, w) & weak(last, w);
    }

    private boolean hasVictims(int first, int last) {
        for (int w = 0; w < net.words; w++) {
            if (victims(first, last, w) != 0) {
                return true;
            }
        }
        return false;
    }

    private int[] trace(int last, int links) {
        int[] facts = new int[2 * links];
        for (int i = facts.length - 1, on = last; i > 0; i -= 2) {
            facts[i] = net.on(on);
            facts[i - 1] = onBy[on];
            on = offBy[onBy[on]];
        }
        return facts;
    }

    private void describe(int[] facts, int pair, Draft draft) {
        for (int w = 0; w < net.words; w++) {
            for (long rest = victims(facts[0], net.nodeOf(facts[facts.length - 1]), w); rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                draft.eliminate(net.cellOf[node], technique == Technique.REMOTE_PAIR ? pair : 1 << net.digitOf[node]);
            }
        }
        draft.chains(() -> List.of(net.chain(facts)));
    }
}
