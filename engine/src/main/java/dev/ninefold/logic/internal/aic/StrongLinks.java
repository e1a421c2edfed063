package dev.ninefold.logic.internal.aic;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.search.AlmostLockedSets;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;

/**
 * The strong links of a position, each in one direction. A link has a <em>body</em>, which is a set of nodes, and a
 * <em>trigger</em>, which is a part of that. If the whole trigger is false, each digit of the rest stands in one of its
 * cells, and that rules other nodes out.
 *
 * <pre>
 *   body                      trigger                       the rest
 *   a cell                    all its digits but one        that digit
 *   a digit in a house        all its places but ...        one, or those in one other house
 *   an almost locked set      the places of one digit       all its other digits
 * </pre>
 *
 * One link leads to another if it rules out all of that one's trigger. A rule is followed only from one node to one.
 */
final class StrongLinks {

    static final int NONE = -1;

    /** What a link between two single candidates adds to the length of a chain: its two facts. */
    static final int PLAIN_LENGTH = 2;

    /** No player follows a set that takes four digits from one cell. */
    private static final int MOST_LEFT_TO_A_SET = 4;

    /** Each link holds a set of nodes, so beyond this those of the almost locked sets might not fit in memory. */
    private static final int MOST_NODES_WITH_SETS = 2048;

    /** The entries of one link in the lists here and in a search, with their spare room. */
    private static final int BYTES_PER_LINK = 128;

    final CandidateGraph graph;

    /** The bodies that are almost locked sets. Their numbers follow those of the graph's groups. */
    private final NodeSets setBodies = new NodeSets();

    /** The triggers of several nodes. Their numbers follow those of the single nodes. */
    private final NodeSets largerTriggers = new NodeSets();

    /** For each link, what is false if its trigger is. */
    final NodeSets ruledOut = new NodeSets();

    private final IntList bodyOf = new IntList();
    private final IntList triggerOf = new IntList();
    private final IntList lengthOf = new IntList();

    /** For each link, the one node that it turns on, if it is no set's and has no group there. */
    private final IntList singleOf = new IntList();

    /** The links of one trigger are a linked list, and so are the larger triggers that begin with one node. */
    private final IntList firstLink = new IntList();

    private final IntList nextLink = new IntList();
    private final IntList nextTrigger = new IntList();

    /** The triggers that each link rules out, ended by {@link #NONE}. They are listed when first needed. */
    private final IntList successors = new IntList();

    private final IntList successorsAt = new IntList();
    private final AlmostLockedSets sets = new AlmostLockedSets();
    private long[] body = {};
    private long[] trigger = {};
    private long[] rest = {};
    private long[] seen = {};

    /** For each digit of the set in hand, its places there, and what sees them all. */
    private long[][] places = {};

    private long[][] seeing = {};

    StrongLinks(LayoutTables tables) {
        graph = new CandidateGraph(tables);
    }

    /** Once the graph is loaded, lists the links that need no almost locked set of several cells. */
    void load(CandidateState state, StepCollector out) {
        if (body.length != graph.words) {
            body = new long[graph.words];
            trigger = new long[graph.words];
            rest = new long[graph.words];
            seen = new long[graph.words];
            places = new long[graph.tables.size][graph.words];
            seeing = new long[graph.tables.size][graph.words];
        }
        List.of(setBodies, largerTriggers, ruledOut).forEach(list -> list.clear(graph));
        List.of(bodyOf, triggerOf, lengthOf, singleOf, firstLink, nextLink, nextTrigger, successors, successorsAt)
                .forEach(IntList::clear);
        firstLink.padTo(graph.nodes, NONE);
        nextTrigger.padTo(graph.nodes, NONE);
        for (int group = 0; group < graph.groups; group++) {
            int members = graph.tally[group] >> CandidateGraph.SHIFT;
            if (members == 2) {
                loadBody(group);
                addEachMember(group, true);
            } else if (members > 2 && group >= graph.cellGroups && members <= 2 * largestGroup(graph.houseOf[group])) {
                loadBody(group);
                addEachMember(group, false);
                addOverlaps(state, group);
            }
        }
        out.spend(count());
    }

    /** Adds the links of the larger sets, and those of cells from which only such a set takes enough digits. */
    void addSets(CandidateState state, StepCollector out) {
        if (graph.nodes > MOST_NODES_WITH_SETS) {
            return;
        }
        int before = count();
        for (int group = 0; group < graph.cellGroups; group++) {
            int members = graph.tally[group] >> CandidateGraph.SHIFT;
            if (members > 2 && members <= MOST_LEFT_TO_A_SET) {
                loadBody(group);
                addEachMember(group, true);
            }
        }
        sets.forEach(state, out, (house, spots, digits) -> addSet(state, house, spots, digits));
        successors.clear();
        successorsAt.clear();
        out.spend(count() - before);
    }

    /** The most places of a house that one end of a link can have. Through a rule, a cell may see any two. */
    private int largestGroup(int house) {
        int largest = 2;
        for (LayoutTables.Overlap overlap : graph.tables.overlaps[house]) {
            largest = Math.max(largest, Integer.bitCount(overlap.here()));
        }
        return largest;
    }

    private void loadBody(int group) {
        System.arraycopy(graph.members, group * graph.words, body, 0, graph.words);
    }

    private void addEachMember(int group, boolean always) {
        for (int node = Bits.next(body, 0); node >= 0; node = Bits.next(body, node + 1)) {
            Arrays.fill(rest, 0);
            Bits.add(rest, 0, node);
            addRest(group, node, always);
        }
    }

    private void addOverlaps(CandidateState state, int group) {
        int house = graph.houseOf[group];
        int digit = graph.digitOf[Bits.next(body, 0)];
        int open = state.places(house, digit);
        for (LayoutTables.Overlap overlap : graph.tables.overlaps[house]) {
            int spots = open & overlap.here();
            if (spots != open && Integer.bitCount(spots) > 1) {
                listNodes(state, house, spots, digit, rest);
                addRest(group, NONE, false);
            }
        }
    }

    private void listNodes(CandidateState state, int house, int spots, int digit, long[] set) {
        Arrays.fill(set, 0);
        for (int left = spots; left != 0; left &= left - 1) {
            int cell = graph.tables.cellsOf[house][Bits.lowest(left)];
            Bits.add(set, 0, graph.node(cell, state.candidates[cell], 1 << digit));
        }
    }

    /** Adds the link that turns on {@link #rest}, unless nothing outside its body could set it off. */
    private void addRest(int group, int single, boolean always) {
        for (int w = 0; w < graph.words; w++) {
            trigger[w] = body[w] & ~rest[w];
        }
        if (!always && !reachesOutside(conflictingWithAll(trigger, seen))) {
            return;
        }
        int length = PLAIN_LENGTH + (single == NONE ? 1 : 0) + (Bits.onlyMember(trigger) < 0 ? 1 : 0);
        addLink(
                group,
                trigger,
                single == NONE ? conflictingWithAll(rest, seen) : conflicting(single, seen),
                length,
                single);
    }

    private void addSet(CandidateState state, int house, int spots, int digits) {
        if (Integer.bitCount(spots) == 1 || hasCellWithTwoOwnDigits(state, house, spots, digits)) {
            return;
        }
        Arrays.fill(body, 0);
        for (int left = digits; left != 0; left &= left - 1) {
            int digit = Bits.lowest(left);
            listNodes(state, house, spots & state.places(house, digit), digit, places[digit]);
            conflictingWithAll(places[digit], seeing[digit]);
            Bits.addAll(body, places[digit]);
        }
        int open = 0;
        for (int left = digits; left != 0; left &= left - 1) {
            open |= reachesOutside(seeing[Bits.lowest(left)]) ? left & -left : 0;
        }
        if (Integer.bitCount(open) < 2) {
            return;
        }
        int set = graph.groups + setBodies.add(body);
        for (int left = open; left != 0; left &= left - 1) {
            Arrays.fill(seen, 0);
            for (int others = digits & ~(left & -left); others != 0; others &= others - 1) {
                Bits.addAll(seen, seeing[Bits.lowest(others)]);
            }
            addLink(set, places[Bits.lowest(left)], seen, PLAIN_LENGTH * Integer.bitCount(spots), NONE);
        }
    }

    /** Then the other cells are a naked subset, and add nothing. */
    private static boolean hasCellWithTwoOwnDigits(CandidateState state, int house, int spots, int digits) {
        int owners = 0;
        for (int left = digits; left != 0; left &= left - 1) {
            int holders = spots & state.places(house, Bits.lowest(left));
            if (Integer.bitCount(holders) == 1) {
                if ((owners & holders) != 0) {
                    return true;
                }
                owners |= holders;
            }
        }
        return false;
    }

    private boolean reachesOutside(long[] set) {
        for (int w = 0; w < graph.words; w++) {
            if ((set[w] & ~body[w]) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Fills a set with what one node rules out, through rules too. */
    long[] conflicting(int node, long[] set) {
        for (int w = 0; w < graph.words; w++) {
            set[w] = graph.weak(node, w);
        }
        return set;
    }

    /** Fills a set with the nodes that share a cell with, or see, each of some nodes. */
    long[] conflictingWithAll(long[] nodes, long[] set) {
        Arrays.fill(set, -1);
        for (int node = Bits.next(nodes, 0); node >= 0; node = Bits.next(nodes, node + 1)) {
            for (int w = 0; w < graph.words; w++) {
                set[w] &= graph.weakWithoutRules(node, w);
            }
        }
        return set;
    }

    private void addLink(int bodyNumber, long[] nodes, long[] off, int length, int single) {
        graph.memory.add(BYTES_PER_LINK);
        int number = triggerNumber(nodes);
        nextLink.add(firstLink.get(number));
        firstLink.set(number, ruledOut.add(off));
        bodyOf.add(bodyNumber);
        triggerOf.add(number);
        lengthOf.add(length);
        singleOf.add(single);
    }

    private int triggerNumber(long[] nodes) {
        int first = Bits.next(nodes, 0);
        if (Bits.next(nodes, first + 1) < 0) {
            return first;
        }
        for (int known = nextTrigger.get(first); known != NONE; known = nextTrigger.get(known)) {
            if (largerTriggers.isEqualTo(known - graph.nodes, nodes)) {
                return known;
            }
        }
        firstLink.add(NONE);
        nextTrigger.add(nextTrigger.get(first));
        nextTrigger.set(first, graph.nodes + largerTriggers.add(nodes));
        return nextTrigger.get(first);
    }

    int triggerCount() {
        return firstLink.size();
    }

    /** A copy of a trigger's nodes. */
    long[] nodesOfTrigger(int number) {
        if (number >= graph.nodes) {
            return largerTriggers.get(number - graph.nodes);
        }
        long[] nodes = new long[graph.words];
        Bits.add(nodes, 0, number);
        return nodes;
    }

    /** The same for a body. */
    long[] nodesOfBody(int number) {
        return number < graph.groups
                ? Arrays.copyOfRange(graph.members, number * graph.words, (number + 1) * graph.words)
                : setBodies.get(number - graph.groups);
    }

    int count() {
        return ruledOut.count();
    }

    int body(int link) {
        return bodyOf.get(link);
    }

    int trigger(int link) {
        return triggerOf.get(link);
    }

    /** What a link adds to the length of a chain. A group counts for one more, and a set for a link a cell. */
    int length(int link) {
        return lengthOf.get(link);
    }

    /** Whether a link is that of an almost locked set of several cells. */
    boolean isOfSet(int link) {
        return body(link) >= graph.groups;
    }

    /** Whether it is that of any almost locked set, of which a cell with two candidates is the smallest. */
    boolean isOfSetOrPair(int link) {
        return isOfSet(link) || (body(link) < graph.cellGroups && length(link) == PLAIN_LENGTH);
    }

    int firstLink(int triggerNumber) {
        return firstLink.get(triggerNumber);
    }

    int nextLink(int link) {
        return nextLink.get(link);
    }

    /** Where the triggers that a link rules out begin, for {@link #successor}. */
    int successorsOf(int link) {
        successorsAt.padTo(count(), NONE);
        if (successorsAt.get(link) == NONE) {
            int single = singleOf.get(link);
            for (int w = 0; w < graph.words; w++) {
                seen[w] = ruledOut.word(link, w);
            }
            successorsAt.set(link, single == NONE ? listSuccessors(seen, seen) : successorsOfNode(single));
        }
        return successorsAt.get(link);
    }

    /** The same for a node that is true. */
    int successorsOfNode(int node) {
        for (int w = 0; w < graph.words; w++) {
            rest[w] = graph.weakWithoutRules(node, w);
        }
        return listSuccessors(conflicting(node, seen), rest);
    }

    private int listSuccessors(long[] off, long[] offWithoutRules) {
        int start = successors.size();
        for (int node = Bits.next(off, 0); node >= 0; node = Bits.next(off, node + 1)) {
            if (firstLink(node) != NONE) {
                successors.add(node);
            }
            for (int larger = nextTrigger.get(node); larger != NONE; larger = nextTrigger.get(larger)) {
                if (largerTriggers.isWithin(larger - graph.nodes, offWithoutRules)) {
                    successors.add(larger);
                }
            }
        }
        successors.add(NONE);
        graph.memory.add(2L * Integer.BYTES * (successors.size() - start));
        return start;
    }

    /** A trigger, or {@link #NONE} at the end of a list. */
    int successor(int at) {
        return successors.get(at);
    }

    /** Whether a link rules out all of another's trigger. */
    boolean leadsTo(int link, int other) {
        for (int at = successorsOf(link); successor(at) != NONE; at++) {
            if (successor(at) == trigger(other)) {
                return true;
            }
        }
        return false;
    }
}
