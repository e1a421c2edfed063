package dev.ninefold.logic.internal.aic;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.internal.graph.CandidateGraph;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateOrder;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The nodes at the ends of {@link StrongLinks}, and the facts and links that they make in a step. */
record LinkEnds(StrongLinks links) {

    private CandidateGraph graph() {
        return links.graph;
    }

    long[] none() {
        return new long[graph().words];
    }

    long[] trigger(int link) {
        return links.nodesOfTrigger(links.trigger(link));
    }

    /** The body of a link without some of its nodes. */
    long[] bodyWithout(int link, long[] nodes) {
        long[] rest = links.nodesOfBody(links.body(link));
        Arrays.setAll(rest, w -> rest[w] & ~nodes[w]);
        return rest;
    }

    /** As few of the digits that a link turns on as will rule out some targets. */
    long[] turnedOn(int link, long[] targets) {
        long[] rest = bodyWithout(link, trigger(link));
        return links.isOfSet(link) ? rulingOut(rest, targets) : rest;
    }

    /** The places of as few digits among some nodes as will rule out the targets that they can. */
    long[] rulingOut(long[] nodes, long[] targets) {
        BitSet left = BitSet.valueOf(targets);
        List<long[]> digits = new ArrayList<>(byDigit(nodes));
        digits.sort(Comparator.comparingInt(places -> -hit(places, left).cardinality()));
        long[] needed = none();
        for (long[] places : digits) {
            BitSet hit = hit(places, left);
            if (!hit.isEmpty()) {
                left.andNot(hit);
                Bits.addAll(needed, places);
            }
        }
        return needed;
    }

    private BitSet hit(long[] places, BitSet targets) {
        BitSet hit = BitSet.valueOf(links.conflictingWithAll(places, none()));
        hit.and(targets);
        return hit;
    }

    /** What would rule out every place of any one digit among some nodes. */
    long[] takingAnyDigit(long[] nodes) {
        long[] set = none();
        byDigit(nodes).forEach(places -> Bits.addAll(set, links.conflictingWithAll(places, none())));
        return set;
    }

    private Collection<long[]> byDigit(long[] nodes) {
        Map<Integer, long[]> digits = new TreeMap<>();
        Bits.members(nodes)
                .forEach(node -> Bits.add(digits.computeIfAbsent(graph().digitOf[node], _ -> none()), 0, node));
        return digits.values();
    }

    Chain.Fact fact(long[] nodes, boolean on) {
        LayoutTables tables = graph().tables;
        int only = Bits.onlyMember(nodes);
        if (only >= 0) {
            return tables.fact(graph().cellOf[only], graph().digitOf[only], on);
        }
        List<Candidate> candidates = Bits.members(nodes)
                .mapToObj(node -> tables.describe(graph().cellOf[node], graph().digitOf[node]))
                .sorted(CandidateOrder.BY_CELL_THEN_DIGIT)
                .toList();
        return new Chain.Fact(candidates, on);
    }

    Chain.Link strong(int link, long[] off, long[] on) {
        Chain.Reason reason = links.isOfSet(link)
                ? Chain.Reason.ALMOST_LOCKED_SET
                : links.body(link) < graph().cellGroups ? Chain.Reason.CELL : Chain.Reason.HOUSE;
        return new Chain.Link(List.of(fact(off, false)), fact(on, true), reason, List.of());
    }

    Chain.Link weak(long[] on, long[] off) {
        int from = Bits.onlyMember(on);
        int to = Bits.onlyMember(off);
        RuleUse rule = from < 0 || to < 0 ? null : graph().ruleBetween(from, to).orElse(null);
        boolean oneCell = IntStream.concat(Bits.members(on), Bits.members(off))
                        .map(node -> graph().cellOf[node])
                        .distinct()
                        .count()
                == 1;
        Chain.Reason reason = rule != null ? Chain.Reason.RULE : oneCell ? Chain.Reason.CELL : Chain.Reason.HOUSE;
        return new Chain.Link(List.of(fact(on, true)), fact(off, false), reason, List.of(), rule);
    }

    /** Adds the cells of a link's body to a step as a group. */
    void addGroup(int link, StepBuilder step) {
        IntList cells = new IntList();
        long[] body = links.nodesOfBody(links.body(link));
        Bits.members(body).map(node -> graph().cellOf[node]).distinct().forEach(cells::add);
        Bits.members(body).forEach(node -> step.digits(1 << graph().digitOf[node]));
        step.group(cells);
    }

    void eliminate(long[] nodes, StepBuilder step) {
        Bits.members(nodes).forEach(node -> step.eliminate(graph().cellOf[node], 1 << graph().digitOf[node]));
    }
}
