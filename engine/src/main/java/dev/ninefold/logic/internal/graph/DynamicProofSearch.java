package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.graph.NestedAssumption.Strength;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes every assumption in turn. One that leads to a contradiction is false; and a fact is true if it follows from a
 * node being both on and off, or from each member of a group.
 */
public final class DynamicProofSearch {
    /** The origin of a proof from both states of node n is {@code BOTH_STATES - n}. */
    private static final int BOTH_STATES = -2;

    private static final int FORGOTTEN = -1;

    private final CandidateGraph graph;
    private final NestedAssumption nested;
    private final IntList branches = new IntList();
    private final ConsequenceTable consequences;

    /** For each node, the row of its being on. One that there was no room for is followed again when it is needed. */
    private final IntList rowOf = new IntList();

    /** The rows of the branches of a proof. */
    private final IntList rows = new IntList();

    public DynamicProofSearch(CandidateGraph graph) {
        this.graph = graph;
        nested = new NestedAssumption(graph);
        consequences = new ConsequenceTable(graph);
    }

    /** Loads the graph, and the rules that assumptions are to follow. */
    public void load(CandidateState state, StepCollector out) {
        graph.loadWithRules(state, out);
        nested.loadRules(state, out);
    }

    public void prove(Strength strength, ProvedFacts found, StepCollector out) {
        nested.allow(strength);
        consequences.truncate(0);
        rowOf.clear();
        // Chains nested under a node being off would repeat those under its partners being on, at twice the cost.
        boolean bothStates = strength.compareTo(Strength.PATTERNS) <= 0;
        for (int node = 0; node < graph.nodes; node++) {
            if (out.isExhausted()) {
                return;
            }
            boolean keep = consequences.hasRoomFor(1 + graph.tables.size);
            int on = test(graph.on(node), found, out);
            if (bothStates) {
                rows.clear();
                rows.add(on);
                rows.add(test(node, found, out));
            }
            if (bothStates && graph.tally[graph.cellGroup(node)] >= 3 * CandidateGraph.ONE) {
                conclude(BOTH_STATES - node, found);
            }
            rowOf.add(keep ? on : FORGOTTEN);
            consequences.truncate(keep ? on + 1 : on);
        }
        StepCollector unlimited = out.unlimited();
        for (int group = 0, kept = consequences.rows(); group < graph.groups; group++) {
            if (graph.tally[group] >= 2 * CandidateGraph.ONE) {
                listRows(group, unlimited);
                conclude(group, found);
                consequences.truncate(kept);
            }
        }
    }

    /** As {@link #follow}, and notes a contradiction. */
    private int test(int assumption, ProvedFacts found, StepCollector out) {
        int row = follow(assumption, out);
        if (nested.assumption.contradiction != Assumption.NONE) {
            found.add(graph.opposite(assumption), nested.proofs.lengthOfContradiction(), ProvedFacts.CONTRADICTION);
        }
        return row;
    }

    /** Returns the new row of what follows from an assumption. */
    private int follow(int assumption, StepCollector out) {
        out.notePass();
        nested.run(assumption, false, out);
        nested.proofs.measure();
        return consequences.add(nested.assumption, nested.proofs);
    }

    private void listRows(int group, StepCollector out) {
        listBranches(group);
        rows.clear();
        for (int i = 0; i < branches.size(); i++) {
            int row = rowOf.get(graph.nodeOf(branches.get(i)));
            rows.add(row == FORGOTTEN ? follow(branches.get(i), out) : row);
        }
    }

    private void listBranches(int origin) {
        branches.clear();
        if (origin <= BOTH_STATES) {
            branches.add(graph.on(BOTH_STATES - origin));
            branches.add(BOTH_STATES - origin);
            return;
        }
        for (int w = 0; w < graph.words; w++) {
            for (long rest = graph.members[origin * graph.words + w]; rest != 0; rest &= rest - 1) {
                branches.add(graph.on(Bits.lowest(w, rest)));
            }
        }
    }

    private void conclude(int origin, ProvedFacts found) {
        for (int w = 0; w < 2 * graph.words; w++) {
            long common = -1;
            for (int i = 0; i < rows.size(); i++) {
                common &= consequences.facts(rows.get(i), w);
            }
            for (; common != 0; common &= common - 1) {
                int fact = Bits.lowest(w, common);
                int length = 0;
                for (int i = 0; i < rows.size(); i++) {
                    length += consequences.length(rows.get(i), fact);
                }
                found.add(fact, length, origin);
            }
        }
    }

    /** Follows the assumptions of a proof once more, this time for their chains. */
    public List<Chain> trace(int fact, int origin, StepCollector out) {
        StepCollector unlimited = out.unlimited();
        nested.startProof();
        if (origin == ProvedFacts.CONTRADICTION) {
            nested.run(graph.opposite(fact), true, unlimited);
            nested.proofs.measure();
            return nested.metered(nested.proofs.traceContradiction());
        }
        listBranches(origin);
        List<Chain> chains = new ArrayList<>();
        for (int assumption : branches.toArray()) {
            nested.run(assumption, true, unlimited);
            nested.proofs.measure();
            chains.addAll(nested.metered(List.of(nested.proofs.trace(fact))));
        }
        return chains;
    }
}
