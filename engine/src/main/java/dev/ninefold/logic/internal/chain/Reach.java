package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Findings;
import java.util.Arrays;

/**
 * What each node implies through the links that exist already, for all nodes at once and one strong link at a time.
 *
 * <p>A <em>hop</em> is a weak link and then a strong one: a on, so x off, so b on. Level k holds, for each node, the
 * facts that follow from it within k hops. It is the node's own facts and those of level k - 1 for each b that it hops
 * to, so a level costs one OR for each hop and word.
 */
final class Reach {
    /** Which strong links may be used. */
    enum Links {
        HOUSES,
        CELLS,
        BOTH
    }

    private final Net net;
    private long[] alive = {};
    private long[] strong = {};

    /** The number of strong links. Each is listed in both directions, in order of {@link #linkFrom}. */
    int links;

    int[] linkFrom = {};
    int[] linkTo = {};
    int[] linkGroup = {};
    private int[] firstLink = {};

    /** The hops from a node run from {@code firstHop[node]} to {@code endHop[node]}. */
    int[] firstHop = {};

    int[] endHop = {};
    int[] hopTo = {};
    int[] hopFrom = {};
    private int[] hopLink = {};
    private int hops;

    /** Word w of a node's facts is at {@code w * nodes + node}. */
    private long[][] levels = {};

    private int width;
    private int depth;
    private boolean complete;

    Reach(Net net) {
        this.net = net;
    }

    /**
     * Builds level 0 among the nodes that are alive.
     *
     * @param tally the tallies of the groups, counting those nodes only
     * @param whole whether to follow every node to facts of both kinds, and not only the ends of strong links to the
     *     nodes that they turn off
     */
    void start(long[] living, int[] tally, Links kinds, boolean whole) {
        alive = living;
        if (firstHop.length < net.room()) {
            strong = new long[net.all.length];
            linkFrom = new int[net.room() * net.stride + 1];
            linkTo = new int[linkFrom.length];
            linkGroup = new int[linkFrom.length];
            firstLink = new int[net.room()];
            firstHop = new int[net.room()];
            endHop = new int[net.room()];
        }
        findStrongLinks(tally, kinds);
        long[] weak = kinds == Links.BOTH ? net.weak : net.weakInDigit;
        long[] sources = whole ? alive : strong;
        int nodes = net.nodes;
        int words = net.words;
        width = whole ? 2 * words : words;
        depth = 0;
        complete = false;
        hops = 0;
        long[] level = room(0);
        Arrays.fill(level, 0, width * nodes, 0);
        for (int v = 0; v < words; v++) {
            for (long rest = sources[v]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(v, rest);
                firstHop[node] = hops;
                for (int w = 0; w < words; w++) {
                    long off = weak[node * words + w] & alive[w];
                    level[w * nodes + node] = off;
                    addHops(node, w, off & strong[w]);
                }
                endHop[node] = hops;
                if (whole) {
                    level[(words + v) * nodes + node] = 1L << node;
                }
            }
        }
    }

    /** Written without branches: whether a group has two members is past a processor's guessing. */
    private void findStrongLinks(int[] tally, Links kinds) {
        int count = 0;
        for (int w = 0; w < net.words; w++) {
            long linked = 0;
            for (long rest = alive[w]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                int first = count;
                int at = node * net.stride;
                int end = kinds == Links.CELLS ? at + 1 : net.groupsEnd[node];
                int previous = -1;
                for (at += kinds == Links.HOUSES ? 1 : 0; at < end; at++) {
                    int group = net.groupsOf[at];
                    int partner = tally[group] - 2 * Net.ONE - node;
                    linkFrom[count] = node;
                    linkTo[count] = partner;
                    linkGroup[count] = group;
                    // A pair in both a box and a line is one link.
                    int isLink = isZero(partner >>> Net.SHIFT) & ~isZero((partner ^ previous) & Integer.MAX_VALUE);
                    count -= isLink;
                    previous ^= (previous ^ partner) & isLink;
                }
                linkFrom[count] = -1;
                firstLink[node] = first;
                linked |= (long) ((first - count) >>> 31) << node;
            }
            strong[w] = linked;
        }
        links = count;
    }

    /** All ones for 0, and 0 for a positive number. */
    private static int isZero(int value) {
        return (value - 1) >> 31;
    }

    private void addHops(int node, int w, long vias) {
        if (hops + 64 * net.stride > hopTo.length) {
            hopTo = Arrays.copyOf(hopTo, 2 * hops + 64 * net.stride);
            hopFrom = Arrays.copyOf(hopFrom, hopTo.length);
            hopLink = Arrays.copyOf(hopLink, hopTo.length);
        }
        int count = hops;
        for (long rest = vias; rest != 0; rest &= rest - 1) {
            int via = Bits.lowest(w, rest);
            int link = firstLink[via];
            do {
                hopFrom[count] = node;
                hopTo[count] = linkTo[link];
                hopLink[count] = link;
                count += 1 + isZero(linkTo[link] ^ node);
                link++;
            } while (linkFrom[link] == via);
        }
        hops = count;
    }

    private long[] room(int level) {
        if (level == levels.length) {
            levels = Arrays.copyOf(levels, level + 1);
            levels[level] = new long[0];
        }
        if (levels[level].length < width * net.nodes) {
            levels[level] = new long[width * 64 * net.words];
        }
        return levels[level];
    }

    /** Adds a level, unless it would hold nothing new. */
    boolean deepen() {
        long[] known = levels[depth];
        long[] next = room(depth + 1);
        int nodes = net.nodes;
        System.arraycopy(known, 0, next, 0, width * nodes);
        for (int base = 0; base < width * nodes; base += nodes) {
            for (int hop = 0; hop < hops; hop++) {
                next[base + hopFrom[hop]] |= known[base + hopTo[hop]];
            }
        }
        boolean gained = !Arrays.equals(known, 0, width * nodes, next, 0, width * nodes);
        depth += gained ? 1 : 0;
        complete = !gained;
        return gained;
    }

    void deepenFully(Findings out) {
        boolean gained = true;
        while (gained && out.spend(cost())) {
            gained = deepen();
        }
    }

    int depth() {
        return depth;
    }

    /** The steps of the budget that a level costs. */
    int cost() {
        return 1 + (hops + net.nodes) * width / 16;
    }

    /** The facts of all nodes at a level: word w of a node's is at {@code w * nodes + node}. */
    long[] level(int level) {
        return levels[level];
    }

    /** Word w of the facts that a node implies at a level. */
    long facts(int level, int node, int w) {
        return levels[level][w * net.nodes + node];
    }

    boolean implies(int level, int node, int fact) {
        return (facts(level, node, fact >> 6) >>> fact & 1) != 0;
    }

    /** As {@link #implies}, at any level. Beyond those that are built it may be wrongly true. */
    boolean mayImply(int level, int node, int fact) {
        return (level > depth && !complete) || implies(Math.min(level, depth), node, fact);
    }

    /** The fewest hops from a node to a fact that it implies. */
    int distance(int node, int fact) {
        int level = 0;
        while (!implies(level, node, fact)) {
            level++;
        }
        return level;
    }

    /** The number of facts in the shortest chain from a node to a fact, both ends included. */
    int length(int node, int fact) {
        return 2 * distance(node, fact) + (net.isOn(fact) ? 1 : 2);
    }

    /** The node that a hop turns off on its way. */
    int via(int hop) {
        return linkFrom[hopLink[hop]];
    }

    /** Adds to {@code support} the dead nodes without which the shortest chain would lack a strong link. */
    void addSupport(int from, int fact, long[] support) {
        for (int node = from, left = distance(from, fact); left > 0; left--) {
            int hop = hopTowards(node, fact, left);
            net.addDeadMembers(linkGroup[hopLink[hop]], alive, support);
            node = hopTo[hop];
        }
    }

    /** Appends the facts of the shortest chain from a node to a fact. */
    void listFacts(int from, int fact, Ints facts) {
        facts.add(net.on(from));
        for (int node = from, left = distance(from, fact); left > 0; left--) {
            int hop = hopTowards(node, fact, left);
            node = hopTo[hop];
            facts.add(via(hop));
            facts.add(net.on(node));
        }
        if (!net.isOn(fact)) {
            facts.add(fact);
        }
    }

    Chain trace(int from, int fact) {
        Ints facts = new Ints();
        listFacts(from, fact, facts);
        return net.chain(facts.toArray());
    }

    private int hopTowards(int node, int fact, int left) {
        int hop = firstHop[node];
        while (!implies(left - 1, hopTo[hop], fact)) {
            hop++;
        }
        return hop;
    }
}
