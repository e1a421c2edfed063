package dev.ninefold.logic.internal.aic;

import dev.ninefold.internal.IntList;
import java.util.Arrays;

/**
 * Finds the shortest chain of {@link StrongLinks} by which a node, if it were true, would rule itself out. This is
 * Dijkstra's search with a bucket for each length.
 */
final class ShortestChain {

    private static final int NONE = StrongLinks.NONE;

    /**
     * The chains that count.
     *
     * @param onlySets whether each link must be that of another almost locked set
     */
    record Kind(int fewestLinks, int mostLinks, boolean onlySets) {}

    private final StrongLinks links;

    /** A <em>visit</em> is a chain so far: its last link, the visit before that, and its number of links. */
    private final IntList linkOf = new IntList();

    private final IntList previous = new IntList();
    private final IntList depthOf = new IntList();

    /** The visits of one length are a linked list. */
    private final IntList firstOfLength = new IntList();

    private final IntList nextOfLength = new IntList();

    /** For each trigger, and each number of links up to the fewest, the last search that has ruled it out. */
    private final IntList reachedIn = new IntList();

    private long[] ruledOutAtOnce = {};
    private Kind kind = new Kind(1, 1, false);
    private int search;
    private int start;
    private int bound;
    private int best;

    ShortestChain(StrongLinks links) {
        this.links = links;
    }

    /** Returns whether a node has a chain of some kind that is shorter than a bound. */
    boolean find(int node, Kind wanted, int shorterThan) {
        kind = wanted;
        reachedIn.padTo(links.triggerCount() * kind.fewestLinks(), 0);
        if (ruledOutAtOnce.length != links.graph.words) {
            ruledOutAtOnce = new long[links.graph.words];
        }
        if (search == Integer.MAX_VALUE) {
            search = 0;
            Arrays.fill(reachedIn.values, 0);
        }
        start = node;
        bound = shorterThan;
        best = NONE;
        search++;
        linkOf.clear();
        previous.clear();
        depthOf.clear();
        firstOfLength.clear();
        nextOfLength.clear();
        links.conflicting(node, ruledOutAtOnce);
        extend(NONE, 0, 0, links.successorsOfNode(node));
        for (int length = 0; length < firstOfLength.size(); length++) {
            for (int visit = firstOfLength.get(length);
                    visit != NONE && length + StrongLinks.PLAIN_LENGTH < bound;
                    visit = nextOfLength.get(visit)) {
                extend(visit, depthOf.get(visit), length, links.successorsOf(linkOf.get(visit)));
            }
        }
        return best != NONE;
    }

    private void extend(int visit, int depth, int length, int successors) {
        int layer = Math.min(depth, kind.fewestLinks() - 1);
        for (int at = successors; links.successor(at) != NONE; at++) {
            int trigger = links.successor(at);
            if (reachedIn.get(trigger * kind.fewestLinks() + layer) == search) {
                continue;
            }
            reachedIn.set(trigger * kind.fewestLinks() + layer, search);
            for (int link = links.firstLink(trigger); link != NONE; link = links.nextLink(link)) {
                if (length + links.length(link) < bound && mayFollow(visit, link)) {
                    add(link, visit, depth + 1, length + links.length(link));
                }
            }
        }
    }

    /** A link that rules out nothing new would only pad a chain. */
    private boolean mayFollow(int visit, int link) {
        boolean nothingNew = visit == NONE
                ? links.ruledOut.isWithin(link, ruledOutAtOnce)
                : links.ruledOut.isWithin(link, linkOf.get(visit));
        return !nothingNew
                && (!kind.onlySets() || (links.isOfSetOrPair(link) && !passesThrough(visit, links.body(link))));
    }

    private boolean passesThrough(int last, int body) {
        for (int visit = last; visit != NONE; visit = previous.get(visit)) {
            if (links.body(linkOf.get(visit)) == body) {
                return true;
            }
        }
        return false;
    }

    private void add(int link, int before, int depth, int length) {
        int visit = linkOf.size();
        linkOf.add(link);
        previous.add(before);
        depthOf.add(depth);
        nextOfLength.add(NONE);
        if (links.ruledOut.has(link, start)) {
            if (depth >= kind.fewestLinks()) {
                best = visit;
                bound = length;
            }
        } else if (depth < kind.mostLinks()) {
            firstOfLength.padTo(length + 1, NONE);
            nextOfLength.set(visit, firstOfLength.get(length));
            firstOfLength.set(length, visit);
        }
    }

    /** The length of the chain that was found. */
    int length() {
        return bound;
    }

    /** Its links. */
    int[] chain() {
        int[] chain = new int[depthOf.get(best)];
        for (int i = chain.length - 1, visit = best; i >= 0; i--, visit = previous.get(visit)) {
            chain[i] = linkOf.get(visit);
        }
        return chain;
    }

    /** The links that the last search tried. */
    int work() {
        return 1 + linkOf.size();
    }
}
