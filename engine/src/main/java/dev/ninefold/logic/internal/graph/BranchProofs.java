package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the facts that every member of a group implies through existing links. Some member is true, so those facts are.
 */
public final class BranchProofs {
    private final CandidateGraph graph;
    private final ImplicationClosure closure;
    private final IntList members = new IntList();

    /** For each of those, its row in the levels. */
    private final IntList memberRows = new IntList();

    private final IntList groups = new IntList();
    private final IntList starts = new IntList();
    private long[] alive = {};

    public BranchProofs(CandidateGraph graph, ImplicationClosure closure) {
        this.graph = graph;
        this.closure = closure;
    }

    /** Considers the groups from {@code firstGroup} up to {@code endGroup} that have three or more living members. */
    public void prove(long[] living, int[] tally, int firstGroup, int endGroup, ProvedFacts found, StepCollector out) {
        alive = living;
        members.clear();
        groups.clear();
        starts.clear();
        for (int group = firstGroup; group < endGroup; group++) {
            if (tally[group] >= 3 * CandidateGraph.ONE) {
                groups.add(group);
                starts.add(members.size());
                graph.listMembers(group, alive, members);
            }
        }
        starts.add(members.size());
        closure.start(alive, tally, ImplicationClosure.Links.BOTH, true);
        memberRows.clear();
        for (int i = 0; i < members.size(); i++) {
            memberRows.add(closure.rowOf[members.get(i)]);
        }
        int cost = closure.cost() + members.size() * graph.words / 2;
        // A proof first seen at level k has a branch of at least 2k + 1 facts, and at least two more branches.
        // So the search ends once such a proof could not be the shortest.
        do {
            for (int i = 0; i < groups.size(); i++) {
                conclude(groups.get(i), starts.get(i), starts.get(i + 1), found);
            }
        } while (2 * closure.depth() + 5 < found.bound() && out.spend(cost) && closure.deepen());
    }

    private void conclude(int group, int from, int to, ProvedFacts found) {
        int depth = closure.depth();
        for (int w = 0; w < 2 * graph.words; w++) {
            long common = common(depth, from, to, w);
            if (common == 0) {
                continue;
            }
            for (long rest = depth == 0 ? common : common & ~common(depth - 1, from, to, w);
                    rest != 0;
                    rest &= rest - 1) {
                int fact = Bits.lowest(w, rest);
                int bound = found.bound(fact);
                int length = 0;
                for (int i = from; i < to && length < bound; i++) {
                    length += closure.length(members.get(i), fact);
                }
                found.add(fact, length, group);
            }
        }
    }

    private long common(int level, int from, int to, int w) {
        long common = -1;
        long[] facts = closure.level(level);
        int[] rows = memberRows.values;
        for (int i = from, base = w * closure.rows; i < to && common != 0; i++) {
            common &= facts[base + rows[i]];
        }
        return common;
    }

    /** Adds to {@code support} the dead nodes that a proof relies on. */
    void addSupport(int group, int fact, long[] support) {
        graph.addDeadMembers(group, alive, support);
        members.clear();
        graph.listMembers(group, alive, members);
        for (int i = 0; i < members.size(); i++) {
            closure.addSupport(members.get(i), fact, support);
        }
    }

    public List<Chain> trace(int group, int fact) {
        members.clear();
        graph.listMembers(group, alive, members);
        List<Chain> chains = new ArrayList<>();
        for (int member : members.toArray()) {
            chains.add(closure.trace(member, fact));
        }
        return chains;
    }
}
