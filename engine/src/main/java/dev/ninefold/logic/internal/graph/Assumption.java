package dev.ninefold.logic.internal.graph;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.MemoryMeter;
import dev.ninefold.logic.internal.state.Bits;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows one assumption breadth first: a node that is on turns its weak links off, and a group with one member left
 * turns that on. It keeps only why each fact came about; {@link ProofTrace} works out the rest for those who ask.
 *
 * <p>A <em>cause</em> is a fact that is not simply the weak link of another: the assumption, a node turned on, or a
 * node that a stronger technique turned off. Each node that is off points at its cause.
 */
public final class Assumption {
    public static final int NONE = -1;

    /** How a stronger technique turned a node off. */
    record Argument(
            Chain.Reason reason,
            List<Chain> chains,
            @Nullable RulePart part) {
        Argument(Chain.Reason reason, List<Chain> chains) {
            this(reason, chains, null);
        }
    }

    final CandidateGraph graph;

    /** The nodes that were undecided before the assumption. */
    long[] base = {};

    /** The facts so far, as a set. */
    long[] facts = {};

    int[] tally = {};
    int causes;

    /** For each cause, its fact. */
    int[] causeFact = {};

    /** For each cause, the group that it was the last member of, or {@link #NONE}. */
    int[] causeGroup = {};

    /** For each node, the cause that turned it off, and the cause that is its being on. */
    int[] offCause = {};

    int[] onCause = {};

    /** For a node that a stronger technique turned off: at {@code supportAt[node]}, the nodes it needed to be off. */
    long[] support = {};

    int[] supportAt = {};

    /** For such a node, the length of the chains nested in its proof. */
    int[] nestedLength = {};

    Argument[] arguments = {};

    /** The node found to be both on and off, or {@link #NONE}. */
    public int contradiction;

    private final boolean oneDigit;
    private final MemoryMeter.Claim claim = new MemoryMeter.Claim();
    private int supportEnd;
    private int[] queue = {};
    private int head;
    private int tail;

    /** @param oneDigit whether to leave out what a cell says about its other digits */
    public Assumption(CandidateGraph graph, boolean oneDigit) {
        this.graph = graph;
        this.oneDigit = oneDigit;
    }

    /** Sets the state from which the next assumptions start. */
    public void prepare(long[] alive) {
        base = alive;
        int room = graph.room();
        if (queue.length < room) {
            facts = new long[2 * graph.all.length];
            tally = new int[graph.tally.length];
            causeFact = new int[2 * room];
            causeGroup = new int[2 * room];
            offCause = new int[room];
            onCause = new int[room];
            supportAt = new int[room];
            nestedLength = new int[room];
            arguments = new Argument[room];
            queue = new int[room];
        }
    }

    /** Starts again from one fact, and follows singles. */
    public void assume(int fact, int[] baseTally) {
        System.arraycopy(baseTally, 0, tally, 0, graph.groups);
        Arrays.fill(facts, 0);
        causes = 0;
        supportEnd = 0;
        head = 0;
        tail = 0;
        contradiction = NONE;
        if (graph.isOn(fact)) {
            turnOn(graph.nodeOf(fact), NONE);
        } else {
            turnOff(fact);
        }
        propagate();
    }

    /** Follows singles until they run out or contradict each other. */
    void propagate() {
        int[] groupsOf = graph.groupsOf;
        int skip = oneDigit ? 1 : 0;
        while (head < tail && contradiction == NONE) {
            int node = queue[head++];
            for (int at = node * graph.stride + skip, end = graph.groupsEnd[node]; at < end; at++) {
                int group = groupsOf[at];
                int left = tally[group] - CandidateGraph.ONE - node;
                tally[group] = left;
                if (left >> CandidateGraph.SHIFT == 1 && !Bits.has(facts, graph.words, left - CandidateGraph.ONE)) {
                    turnOn(left - CandidateGraph.ONE, group);
                    if (contradiction != NONE) {
                        return;
                    }
                }
            }
        }
    }

    private void turnOn(int node, int group) {
        int words = graph.words;
        int cause = causes++;
        causeFact[cause] = graph.on(node);
        causeGroup[cause] = group;
        onCause[node] = cause;
        Bits.add(facts, words, node);
        if (Bits.has(facts, 0, node)) {
            contradiction = node;
            return;
        }
        if (!oneDigit) {
            // The cell's own candidates go first. They are neighbours in number, so within two words.
            for (int w = Math.max(0, (node - Integer.SIZE) >> 6); w < words && w <= (node + Integer.SIZE) >> 6; w++) {
                enqueue(w, graph.cellMates(node, w), cause);
            }
        }
        for (int w = 0, cell = graph.cellRow[node], digit = graph.digitRow[node]; w < words; w++) {
            enqueue(w, graph.seen[cell + w] & graph.ofDigit[digit + w], cause);
        }
        for (int w = 0; graph.hasRuleLinks && w < words; w++) {
            enqueue(w, graph.ruleLinks[node * words + w], cause);
        }
    }

    private void enqueue(int w, long nodes, int cause) {
        long fresh = nodes & base[w] & ~facts[w];
        facts[w] |= fresh;
        for (; fresh != 0; fresh &= fresh - 1) {
            int node = Bits.lowest(w, fresh);
            offCause[node] = cause;
            queue[tail++] = node;
        }
    }

    private void turnOff(int node) {
        causeFact[causes] = node;
        causeGroup[causes] = NONE;
        offCause[node] = causes++;
        Bits.add(facts, 0, node);
        queue[tail++] = node;
    }

    /**
     * Takes in what a stronger technique has proved, to be followed by {@link #propagate()}. It is ignored if it is
     * known, or owes nothing to the assumption.
     */
    void eliminate(int node, long[] needed, int length, Argument argument) {
        long any = 0;
        for (int w = 0; w < graph.words; w++) {
            any |= needed[w];
        }
        if (any != 0 && !Bits.has(facts, 0, node)) {
            turnOff(node);
            supportAt[node] = supportEnd;
            supportEnd += graph.words;
            graph.memory.raise(claim, 2L * Long.BYTES * supportEnd);
            if (support.length < supportEnd) {
                support = Arrays.copyOf(support, 2 * supportEnd);
            }
            System.arraycopy(needed, 0, support, supportAt[node], graph.words);
            nestedLength[node] = length;
            arguments[node] = argument;
            contradiction = Bits.has(facts, graph.words, node) ? node : contradiction;
        }
    }

    /** Lets go of the chains of earlier assumptions. */
    void forgetArguments() {
        arguments = new Argument[arguments.length];
    }

    /** The number of nodes that are off. */
    int offCount() {
        return tail;
    }

    /** One of the nodes that are off, in the order in which they went. */
    int off(int index) {
        return queue[index];
    }

    boolean hasPending() {
        return head < tail;
    }

    /** The steps of the budget so far: the nodes turned off, which cost more where a set of nodes is many words. */
    public int work() {
        return tail * (1 + graph.words / 8);
    }
}
