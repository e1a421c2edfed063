package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What each node implies through the links that exist already, for all nodes at once and one strong link at a time.
 *
 * <p>A <em>hop</em> is a weak link and then a strong one: a on, so x off, so b on. Level k holds, for each node, the
 * facts that follow from it within k hops. It is the node's own facts and those of level k - 1 for each b that it hops
 * to, so a level costs one OR for each hop and word.
 */
public final class ImplicationClosure {
    /** Which strong links may be used. */
    public enum Links {
        HOUSES,
        CELLS,
        BOTH
    }

    private final CandidateGraph graph;
    private long[] alive = {};
    private long[] strong = {};

    /** The number of strong links. Each is listed in both directions, in order of {@link #linkFrom}. */
    public int links;

    public int[] linkFrom = {};
    public int[] linkTo = {};
    int[] linkGroup = {};
    private int[] firstLink = {};

    /** The rows at the two ends of each link. */
    int[] linkFromRow = {};

    int[] linkToRow = {};

    /** The hops from a node run from {@code firstHop[node]} to {@code endHop[node]}. */
    public int[] firstHop = {};

    public int[] endHop = {};

    /** The rows at the two ends of each hop. */
    private int[] hopToRow = {};

    private int[] hopFromRow = {};
    private int[] hopLink = {};
    private int hops;

    /** Only the nodes that are followed have a row in the levels. */
    int rows;

    int[] rowOf = {};
    private int[] nodeOfRow = {};

    /** Word w of a node's facts is at {@code w * rows + rowOf[node]}. */
    private long[][] levels = {};

    private final List<MemoryMeter.Claim> levelClaims = new ArrayList<>();
    private final MemoryMeter.Claim linkClaim = new MemoryMeter.Claim();
    private int width;
    private int depth;
    private boolean complete;

    public ImplicationClosure(CandidateGraph graph) {
        this.graph = graph;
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
        if (firstHop.length < graph.room()) {
            strong = new long[graph.all.length];
            linkFrom = new int[graph.room() * graph.stride + 1];
            linkTo = new int[linkFrom.length];
            linkGroup = new int[linkFrom.length];
            linkFromRow = new int[linkFrom.length];
            linkToRow = new int[linkFrom.length];
            firstLink = new int[graph.room()];
            rowOf = new int[graph.room()];
            nodeOfRow = new int[graph.room()];
            firstHop = new int[graph.room()];
            endHop = new int[graph.room()];
        }
        findStrongLinks(tally, kinds);
        numberRows(whole ? alive : strong);
        int words = graph.words;
        width = whole ? 2 * words : words;
        depth = 0;
        complete = false;
        hops = 0;
        long[] level = room(0);
        Arrays.fill(level, words * rows, width * rows, 0);
        for (int row = 0; row < rows; row++) {
            int node = nodeOfRow[row];
            firstHop[node] = hops;
            for (int w = 0; w < words; w++) {
                long off = (kinds == Links.BOTH ? graph.weak(node, w) : graph.weakInDigit(node, w)) & alive[w];
                level[w * rows + row] = off;
                addHops(row, w, off & strong[w]);
            }
            endHop[node] = hops;
            if (whole) {
                level[(words + (node >> 6)) * rows + row] = 1L << node;
            }
        }
        claimLinks();
    }

    /** Five arrays of links, and three of hops that may be half empty. */
    private void claimLinks() {
        graph.memory.raise(linkClaim, Integer.BYTES * (5L * graph.nodes * graph.stride + 3L * 2 * hops));
    }

    private void numberRows(long[] nodes) {
        rows = 0;
        for (int w = 0; w < graph.words; w++) {
            for (long rest = nodes[w]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                rowOf[node] = rows;
                nodeOfRow[rows++] = node;
            }
        }
        for (int link = 0; link < links; link++) {
            linkFromRow[link] = rowOf[linkFrom[link]];
            linkToRow[link] = rowOf[linkTo[link]];
        }
    }

    /** Written without branches: a processor cannot predict whether a group has two members. */
    private void findStrongLinks(int[] tally, Links kinds) {
        int count = 0;
        for (int w = 0; w < graph.words; w++) {
            long linked = 0;
            for (long rest = kinds == Links.CELLS ? inBivalueCells(tally, w) : alive[w]; rest != 0; rest &= rest - 1) {
                int node = Bits.lowest(w, rest);
                int first = count;
                int at = node * graph.stride;
                int end = kinds == Links.CELLS ? at + 1 : graph.groupsEnd[node];
                int previous = -1;
                for (at += kinds == Links.HOUSES ? 1 : 0; at < end; at++) {
                    int group = graph.groupsOf[at];
                    int partner = tally[group] - 2 * CandidateGraph.ONE - node;
                    linkFrom[count] = node;
                    linkTo[count] = partner;
                    linkGroup[count] = group;
                    // A pair in both a box and a line is one link.
                    int isLink = isZero(partner >>> CandidateGraph.SHIFT)
                            & ~isZero((partner ^ previous) & Integer.MAX_VALUE);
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

    private long inBivalueCells(int[] tally, int w) {
        long nodes = 0;
        for (int group = 0; group < graph.cellGroups; group++) {
            nodes |= graph.members[group * graph.words + w] & isZero(tally[group] >>> CandidateGraph.SHIFT ^ 2);
        }
        return nodes & alive[w];
    }

    /** All ones for 0, and 0 for a positive number. */
    private static int isZero(int value) {
        return (value - 1) >> 31;
    }

    private void addHops(int row, int w, long vias) {
        if (hops + 64 * graph.stride > hopLink.length) {
            claimLinks();
            hopLink = Arrays.copyOf(hopLink, 2 * hops + 64 * graph.stride);
            hopFromRow = Arrays.copyOf(hopFromRow, hopLink.length);
            hopToRow = Arrays.copyOf(hopToRow, hopLink.length);
        }
        int count = hops;
        for (long rest = vias; rest != 0; rest &= rest - 1) {
            int via = Bits.lowest(w, rest);
            int link = firstLink[via];
            do {
                int to = linkToRow[link];
                hopFromRow[count] = row;
                hopToRow[count] = to;
                hopLink[count] = link;
                count += 1 + isZero(to ^ row);
                link++;
            } while (linkFrom[link] == via);
        }
        hops = count;
    }

    private long[] room(int level) {
        if (level == levels.length) {
            levels = Arrays.copyOf(levels, level + 1);
            levels[level] = new long[0];
            levelClaims.add(new MemoryMeter.Claim());
        }
        int length = width * 64 * Bits.words(rows);
        graph.memory.raise(levelClaims.get(level), (long) Long.BYTES * length);
        if (levels[level].length < length) {
            levels[level] = new long[length];
        }
        return levels[level];
    }

    /** Adds a level, unless it would hold nothing new. */
    boolean deepen() {
        long[] known = levels[depth];
        long[] next = room(depth + 1);
        int length = width * rows;
        System.arraycopy(known, 0, next, 0, length);
        for (int base = 0; base < length; base += rows) {
            for (int hop = 0; hop < hops; hop++) {
                next[base + hopFromRow[hop]] |= known[base + hopToRow[hop]];
            }
        }
        boolean gained = !Arrays.equals(known, 0, length, next, 0, length);
        depth += gained ? 1 : 0;
        complete = !gained;
        return gained;
    }

    public void deepenFully(StepCollector out) {
        boolean gained = true;
        while (gained && out.spend(cost())) {
            gained = deepen();
        }
    }

    public int depth() {
        return depth;
    }

    /** The steps of the budget that a level costs. */
    int cost() {
        return 1 + (hops + graph.nodes) * width / 16;
    }

    /** The facts of all nodes at a level: word w of a node's is at {@code w * rows + rowOf[node]}. */
    long[] level(int level) {
        return levels[level];
    }

    /** Word w of the facts that a node implies at a level. */
    public long facts(int level, int node, int w) {
        return levels[level][w * rows + rowOf[node]];
    }

    public boolean implies(int level, int node, int fact) {
        return (facts(level, node, fact >> 6) >>> fact & 1) != 0;
    }

    /** As {@link #implies}, at any level. Beyond those that are built it may be wrongly true. */
    public boolean mayImply(int level, int node, int fact) {
        return (level > depth && !complete) || implies(Math.min(level, depth), node, fact);
    }

    /** Whether two nodes, each at its level, turn off the two ends of a strong link that neither belongs to. */
    public boolean turnOffALink(int level, int node, int otherLevel, int other) {
        for (int w = 0; w < graph.words; w++) {
            for (long rest = facts(level, node, w) & strong[w]; rest != 0; rest &= rest - 1) {
                int end = Bits.lowest(w, rest);
                for (int link = firstLink[end]; linkFrom[link] == end && end != other; link++) {
                    if (linkTo[link] != node && implies(otherLevel, other, linkTo[link])) {
                        return true;
                    }
                }
            }
        }
        return false;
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
        return 2 * distance(node, fact) + (graph.isOn(fact) ? 1 : 2);
    }

    public int hopFrom(int hop) {
        return nodeOfRow[hopFromRow[hop]];
    }

    public int hopTo(int hop) {
        return nodeOfRow[hopToRow[hop]];
    }

    /** The node that a hop turns off on its way. */
    public int via(int hop) {
        return linkFrom[hopLink[hop]];
    }

    /** Adds to {@code support} the dead nodes without which the shortest chain would lack a strong link. */
    void addSupport(int from, int fact, long[] support) {
        for (int node = from, left = distance(from, fact); left > 0; left--) {
            int hop = hopTowards(node, fact, left);
            graph.addDeadMembers(linkGroup[hopLink[hop]], alive, support);
            node = hopTo(hop);
        }
    }

    /** Appends the facts of the shortest chain from a node to a fact. */
    void listFacts(int from, int fact, IntList facts) {
        facts.add(graph.on(from));
        for (int node = from, left = distance(from, fact); left > 0; left--) {
            int hop = hopTowards(node, fact, left);
            node = hopTo(hop);
            facts.add(via(hop));
            facts.add(graph.on(node));
        }
        if (!graph.isOn(fact)) {
            facts.add(fact);
        }
    }

    Chain trace(int from, int fact) {
        IntList facts = new IntList();
        listFacts(from, fact, facts);
        return graph.chain(facts.toArray());
    }

    private int hopTowards(int node, int fact, int left) {
        int hop = firstHop[node];
        while (!implies(left - 1, hopTo(hop), fact)) {
            hop++;
        }
        return hop;
    }
}
