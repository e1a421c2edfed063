package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Ints;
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
    private int[] partners = {};
    private int[] partnerGroups = {};
    private int[] partnersEnd = {};

    /** The hops from a node run from {@code firstHop[node]} to {@code firstHop[node + 1]}. */
    int[] firstHop = {};

    int[] hopTo = new int[1024];

    /** Where the hop's strong link is in {@link #partners}. */
    private int[] hopLink = new int[1024];

    /** Word w of a node's facts is at {@code w * nodes + node}. */
    private long[][] levels = {};

    private int width;
    private int depth;

    Reach(Net net) {
        this.net = net;
    }

    /**
     * Builds level 0 among the nodes that are alive.
     *
     * @param tally the tallies of the groups, counting those nodes only
     * @param withOn whether to follow the facts that a node is on, and not only those that it is off
     */
    void start(long[] living, int[] tally, Links links, boolean withOn) {
        alive = living;
        if (firstHop.length <= net.room()) {
            strong = new long[net.all.length];
            partners = new int[net.room() * net.stride];
            partnerGroups = new int[partners.length];
            partnersEnd = new int[net.room()];
            firstHop = new int[net.room() + 1];
        }
        findStrongLinks(tally, links);
        long[] weak = links == Links.BOTH ? net.weak : net.weakInDigit;
        findHops(weak);
        int nodes = net.nodes;
        int words = net.words;
        width = withOn ? 2 * words : words;
        depth = 0;
        long[] level = room(0);
        Arrays.fill(level, 0, width * nodes, 0);
        for (int v = 0; v < words; v++) {
            for (long rest = alive[v]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(v, rest);
                for (int w = 0; w < words; w++) {
                    level[w * nodes + node] = weak[node * words + w] & alive[w];
                }
                if (withOn) {
                    level[(words + v) * nodes + node] = 1L << node;
                }
            }
        }
    }

    private void findStrongLinks(int[] tally, Links links) {
        Arrays.fill(strong, 0);
        int stride = net.stride;
        for (int w = 0; w < net.words; w++) {
            for (long rest = alive[w]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                int first = node * stride;
                int end = first;
                int last = links == Links.CELLS ? first + 1 : net.groupsEnd[node];
                int previous = -1;
                for (int at = links == Links.HOUSES ? first + 1 : first; at < last; at++) {
                    int group = net.groupsOf[at];
                    int partner = tally[group] - 2 * Net.ONE - node;
                    // A pair in both a box and a line is one link.
                    if (partner >= 0 && partner < Net.ONE / 2 && partner != previous) {
                        partners[end] = partner;
                        partnerGroups[end++] = group;
                        previous = partner;
                    }
                }
                partnersEnd[node] = end;
                strong[w] |= end > first ? rest & -rest : 0;
            }
        }
    }

    private void findHops(long[] weak) {
        int words = net.words;
        int hops = 0;
        for (int node = 0; node < net.nodes; node++) {
            firstHop[node] = hops;
            if (!Bits.has(alive, 0, node)) {
                continue;
            }
            for (int w = 0; w < words; w++) {
                if (hops + 64 * net.stride > hopTo.length) {
                    hopTo = Arrays.copyOf(hopTo, 2 * hops + 64 * net.stride);
                    hopLink = Arrays.copyOf(hopLink, hopTo.length);
                }
                for (long rest = weak[node * words + w] & strong[w]; rest != 0; rest &= rest - 1) {
                    int via = Bits.lowest(w, rest);
                    for (int at = via * net.stride; at < partnersEnd[via]; at++) {
                        hopTo[hops] = partners[at];
                        hopLink[hops] = at;
                        hops += partners[at] == node ? 0 : 1;
                    }
                }
            }
        }
        firstHop[net.nodes] = hops;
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
        long gained = 0;
        for (int base = 0; base < width * nodes; base += nodes) {
            for (int node = 0, hop = 0; node < nodes; node++) {
                long facts = known[base + node];
                for (int end = firstHop[node + 1]; hop < end; hop++) {
                    facts |= known[base + hopTo[hop]];
                }
                next[base + node] = facts;
                gained |= facts ^ known[base + node];
            }
        }
        depth += gained == 0 ? 0 : 1;
        return gained != 0;
    }

    boolean hasStrongLink(int node) {
        return Bits.has(strong, 0, node);
    }

    int depth() {
        return depth;
    }

    /** The steps of the budget that a level costs. */
    int cost() {
        return 1 + (firstHop[net.nodes] + net.nodes) * width / 16;
    }

    /** Word w of the facts that a node implies at a level. */
    long facts(int level, int node, int w) {
        return levels[level][w * net.nodes + node];
    }

    boolean implies(int level, int node, int fact) {
        return (facts(level, node, fact >> 6) >>> fact & 1) != 0;
    }

    /** Whether a node first turns itself off at the deepest level. */
    boolean isNewlyRefuted(int node) {
        return implies(depth, node, node) && !implies(depth - 1, node, node);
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
        return hopLink[hop] / net.stride;
    }

    /** Adds to {@code support} the dead nodes without which the shortest chain would lack a strong link. */
    void addSupport(int from, int fact, long[] support) {
        for (int node = from, left = distance(from, fact); left > 0; left--) {
            int hop = hopTowards(node, fact, left);
            net.addDeadMembers(partnerGroups[hopLink[hop]], alive, support);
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
