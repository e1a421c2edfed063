package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.search.RuleConflicts;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The candidates of a position as a graph. They are numbered densely, cell by cell, so that a set of these
 * <em>nodes</em> is a few words. A <em>group</em> is a set of nodes of which exactly one is true: those of a cell, or
 * those of a digit in a house.
 *
 * <p>A node is <em>alive</em> while no assumption has decided it, and otherwise <em>dead</em>. A <em>fact</em> says
 * that a node is off or on. A set of facts is two sets of nodes in a row:
 *
 * <pre>
 *   fact:  0 ... 64 * words - 1 | 64 * words ...
 *          node 0 off, 1 off ... | node 0 on, 1 on ...
 * </pre>
 */
public final class CandidateGraph {
    public static final int SHIFT = 20;

    /**
     * A group's <em>tally</em> is its number of members times this, plus the sum of their nodes. So when one member is
     * left, the tally tells which.
     */
    public static final int ONE = 1 << SHIFT;

    /**
     * About what the graph and a search on it keep for each node, apart from the tables that are counted by themselves.
     */
    private static final int INTS_PER_NODE = 48;

    public final LayoutTables tables;

    /** The room for each node in {@link #groupsOf}. */
    public final int stride;

    public int nodes;
    public int words;
    public int groups;

    /** The groups below this index are cells. */
    public int cellGroups;

    public int[] cellOf = {};
    public int[] digitOf = {};

    /** A node's groups, its cell first, run from {@code node * stride} to {@code groupsEnd[node]}. */
    public int[] groupsOf = {};

    public int[] groupsEnd = {};

    /** Where a node's cell starts in {@link #seen} and {@link #members}, and its digit in {@link #ofDigit}. */
    public int[] cellRow = {};

    int[] digitRow = {};

    /**
     * At {@code group * words} for a cell, the nodes of its peers; and at {@code digit * words}, those of a digit. Weak
     * links are read off these, since a table of them would grow with the square of the nodes.
     */
    long[] seen = {};

    long[] ofDigit = {};

    /** At {@code group * words}, its nodes. */
    public long[] members = {};

    /** Every node. */
    public long[] all = {};

    public final int[] tally;

    /** The house of each group that is not a cell. */
    public final int[] houseOf;

    /** Counts the tables of the search that has loaded this graph. */
    public MemoryMeter memory = new MemoryMeter();

    /** At {@code node * words}, the nodes that it turns off through a rule; only if it {@link #hasRuleLinks}. */
    long[] ruleLinks = {};

    boolean hasRuleLinks;

    private @Nullable RuleConflicts conflicts;
    private final long[] inHouse;
    private final int[] firstNode;
    private final int[] groupAt;

    public CandidateGraph(LayoutTables tables) {
        this.tables = tables;
        stride = 1
                + Arrays.stream(tables.housesOf)
                        .mapToInt(houses -> houses.length)
                        .max()
                        .orElse(0);
        inHouse = new long[tables.houseCount];
        firstNode = new int[tables.cellCount];
        groupAt = new int[tables.houseCount * tables.size];
        tally = new int[tables.cellCount + groupAt.length];
        houseOf = new int[tally.length];
    }

    /** Loads a position with the weak links of its cells and peers. */
    public void load(CandidateState state, StepCollector out) {
        hasRuleLinks = false;
        memory = out.memory();
        number(state);
        allocate();
        Arrays.fill(ofDigit, 0);
        Arrays.fill(members, 0, groups * words, 0);
        Arrays.fill(tally, 0, groups, 0);
        Arrays.fill(all, 0);
        int cellGroup = -1;
        for (int cell = 0, node = 0; cell < firstNode.length; cell++) {
            int own = state.candidates[cell];
            cellGroup += own == 0 ? 0 : 1;
            for (; own != 0; own &= own - 1, node++) {
                int digit = Bits.lowest(own);
                cellOf[node] = cell;
                digitOf[node] = digit;
                cellRow[node] = cellGroup * words;
                digitRow[node] = digit * words;
                Bits.add(all, 0, node);
                Bits.add(ofDigit, digit * words, node);
                int at = node * stride;
                join(node, at++, cellGroup);
                for (int house : tables.housesOf[cell]) {
                    join(node, at++, groupAt[house * tables.size + digit]);
                }
                groupsEnd[node] = at;
            }
        }
        for (int w = 0; w < words; w++) {
            findPeers(state, w);
        }
    }

    /** As {@link #load}, and with the weak links that its rules give. */
    public void loadWithRules(CandidateState state, StepCollector out) {
        load(state, out);
        if (!tables.hasRules()) {
            return;
        }
        RuleConflicts known = conflicts == null ? new RuleConflicts(tables) : conflicts;
        conflicts = known;
        known.update(state, out);
        memory.add((long) Long.BYTES * nodes * words);
        if (ruleLinks.length < nodes * words) {
            ruleLinks = new long[nodes * words];
        }
        Arrays.fill(ruleLinks, 0, nodes * words, 0);
        for (int node = 0; node < nodes; node++) {
            int row = node * words;
            known.forEach(cellOf[node], digitOf[node], (cell, digits) -> {
                for (int rest = digits & state.candidates[cell]; rest != 0; rest &= rest - 1) {
                    Bits.add(ruleLinks, row, node(cell, state.candidates[cell], rest & -rest));
                }
            });
        }
        hasRuleLinks = true;
    }

    /** The node of one of the candidates that a cell was loaded with. The digit is a bit. */
    public int node(int cell, int candidates, int digit) {
        return firstNode[cell] + Integer.bitCount(candidates & (digit - 1));
    }

    private void findPeers(CandidateState state, int w) {
        Arrays.fill(inHouse, 0);
        for (int group = cellGroups; group < groups; group++) {
            inHouse[houseOf[group]] |= members[group * words + w];
        }
        for (int cell = 0, at = w; cell < firstNode.length; cell++) {
            if (state.candidates[cell] == 0) {
                continue;
            }
            long peers = 0;
            for (int house : tables.housesOf[cell]) {
                peers |= inHouse[house];
            }
            for (int peer : tables.peersOutsideHouses[cell]) {
                peers |= state.candidates[peer] == 0 ? 0 : members[cellRow[firstNode[peer]] + w];
            }
            seen[at] = peers & ~members[at];
            at += words;
        }
    }

    private void number(CandidateState state) {
        nodes = 0;
        groups = 0;
        for (int cell = 0; cell < firstNode.length; cell++) {
            firstNode[cell] = nodes;
            nodes += Integer.bitCount(state.candidates[cell]);
            groups += state.candidates[cell] == 0 ? 0 : 1;
        }
        cellGroups = groups;
        for (int house = 0; house < tables.houseCount; house++) {
            for (int rest = state.missing[house]; rest != 0; rest &= rest - 1) {
                houseOf[groups] = house;
                groupAt[house * tables.size + Bits.lowest(rest)] = groups++;
            }
        }
        words = Bits.words(nodes);
    }

    private void allocate() {
        memory.add((long) Long.BYTES * (groups + cellGroups + tables.size) * words
                + (long) Integer.BYTES * (stride + INTS_PER_NODE) * nodes);
        if (members.length < groups * words) {
            members = new long[groups * words];
        }
        if (seen.length < cellGroups * words) {
            seen = new long[cellGroups * words];
        }
        if (all.length < words) {
            int room = 64 * words;
            cellOf = new int[room];
            digitOf = new int[room];
            groupsOf = new int[room * stride];
            groupsEnd = new int[room];
            cellRow = new int[room];
            digitRow = new int[room];
            ofDigit = new long[tables.size * words];
            all = new long[words];
        }
    }

    private void join(int node, int at, int group) {
        groupsOf[at] = group;
        tally[group] += ONE + node;
        Bits.add(members, group * words, node);
    }

    /** Word w of the nodes that are off when this one is on. */
    public long weak(int node, int w) {
        return weakWithoutRules(node, w) | (hasRuleLinks ? ruleLinks[node * words + w] : 0);
    }

    /** As {@link #weak}, within the node's own digit or cell. */
    public long weakWithoutRules(int node, int w) {
        return weakInDigit(node, w) | cellMates(node, w);
    }

    /** As {@link #weak}, within the node's own digit. */
    public long weakInDigit(int node, int w) {
        return seen[cellRow[node] + w] & ofDigit[digitRow[node] + w];
    }

    /** As {@link #weak}, within the node's own cell. */
    long cellMates(int node, int w) {
        return members[cellRow[node] + w] & ~ofDigit[digitRow[node] + w];
    }

    /** Nodes that an array must have room for. */
    public int room() {
        return 64 * all.length;
    }

    int cellGroup(int node) {
        return groupsOf[node * stride];
    }

    /** The fact that a node is on. That it is off is the node's own number. */
    public int on(int node) {
        return node + 64 * words;
    }

    public boolean isOn(int fact) {
        return fact >= 64 * words;
    }

    public int nodeOf(int fact) {
        return isOn(fact) ? fact - 64 * words : fact;
    }

    public int opposite(int fact) {
        return isOn(fact) ? fact - 64 * words : on(fact);
    }

    /** Appends the members of a group that are alive. */
    void listMembers(int group, long[] alive, IntList list) {
        for (int w = 0; w < words; w++) {
            for (long rest = members[group * words + w] & alive[w]; rest != 0; rest &= rest - 1) {
                list.add(Bits.lowest(w, rest));
            }
        }
    }

    void addDeadMembers(int group, long[] alive, long[] set) {
        for (int w = 0; w < words; w++) {
            set[w] |= members[group * words + w] & ~alive[w];
        }
    }

    /** Begins the step that a fact makes. {@code origin} is as in {@link ProvedFacts#add}. */
    public StepBuilder newStep(int fact, int origin, StepCollector out) {
        StepBuilder step = out.newStep();
        int node = nodeOf(fact);
        if (isOn(fact)) {
            step.place(cellOf[node], digitOf[node]);
        } else {
            step.eliminate(cellOf[node], 1 << digitOf[node]);
        }
        if (origin >= cellGroups) {
            step.house(houseOf[origin]);
        }
        return step;
    }

    /** The chain in which each fact forces the next. */
    public Chain chain(int[] facts) {
        List<Chain.Link> links = new ArrayList<>();
        for (int i = 1; i < facts.length; i++) {
            links.add(link(facts[i - 1], facts[i]));
        }
        return new Chain(describe(facts[0]), links);
    }

    Chain.Fact describe(int fact) {
        int node = nodeOf(fact);
        return tables.fact(cellOf[node], digitOf[node], isOn(fact));
    }

    /** The rule that a weak link between two nodes needs, unless their cell or their being peers is enough. */
    public Optional<RuleUse> ruleBetween(int node, int other) {
        if (!hasRuleLinks || conflicts == null || (weakWithoutRules(node, other >> 6) >>> other & 1) != 0) {
            return Optional.empty();
        }
        return Optional.ofNullable(conflicts.between(cellOf[node], digitOf[node], cellOf[other], digitOf[other]))
                .map(RulePart::use);
    }

    /** A link from one fact alone. */
    Chain.Link link(int cause, int effect) {
        RuleUse rule = ruleBetween(nodeOf(cause), nodeOf(effect)).orElse(null);
        if (rule != null) {
            return new Chain.Link(List.of(describe(cause)), describe(effect), Chain.Reason.RULE, List.of(), rule);
        }
        Chain.Reason reason = cellOf[nodeOf(cause)] == cellOf[nodeOf(effect)] ? Chain.Reason.CELL : Chain.Reason.HOUSE;
        return new Chain.Link(List.of(describe(cause)), describe(effect), reason, List.of());
    }
}
