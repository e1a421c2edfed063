package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Findings;
import dev.ninefold.logic.internal.chain.Inquiry.Power;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes every assumption in turn. One that leads to a contradiction is false; and a fact is true if it follows from a
 * node being both on and off, or from each member of a group.
 */
final class Sweep {
    /** The origin of a proof from both states of node n is {@code BOTH_STATES - n}. */
    private static final int BOTH_STATES = -2;

    private static final int FORGOTTEN = -1;

    private final Net net;
    private final Inquiry inquiry;
    private final Ints branches = new Ints();
    private final Consequences consequences;

    /** For each node, the row of its being on. One that there was no room for is followed again when it is needed. */
    private final Ints rowOf = new Ints();

    /** The rows of the branches of a proof. */
    private final Ints rows = new Ints();

    Sweep(Net net) {
        this.net = net;
        inquiry = new Inquiry(net);
        consequences = new Consequences(net);
    }

    void prove(Power power, Conclusions found, Findings out) {
        inquiry.allow(power);
        consequences.truncate(0);
        rowOf.clear();
        // Chains nested under a node being off would repeat those under its partners being on, at twice the cost.
        boolean bothStates = power.compareTo(Power.PATTERNS) <= 0;
        for (int node = 0; node < net.nodes; node++) {
            if (out.isExhausted()) {
                return;
            }
            boolean keep = consequences.hasRoomFor(1 + net.geometry.size);
            int on = test(net.on(node), found, out);
            if (bothStates) {
                rows.clear();
                rows.add(on);
                rows.add(test(node, found, out));
            }
            if (bothStates && net.tally[net.cellGroup(node)] >= 3 * Net.ONE) {
                conclude(BOTH_STATES - node, found);
            }
            rowOf.add(keep ? on : FORGOTTEN);
            consequences.truncate(keep ? on + 1 : on);
        }
        Findings paid = out.unlimited();
        for (int group = 0, kept = consequences.rows(); group < net.groups; group++) {
            if (net.tally[group] >= 2 * Net.ONE) {
                listRows(group, paid);
                conclude(group, found);
                consequences.truncate(kept);
            }
        }
    }

    /** As {@link #follow}, and notes a contradiction. */
    private int test(int assumption, Conclusions found, Findings out) {
        int row = follow(assumption, out);
        if (inquiry.trial.contradiction != Trial.NONE) {
            found.add(net.opposite(assumption), inquiry.ancestry.lengthOfContradiction(), Conclusions.CONTRADICTION);
        }
        return row;
    }

    /** Returns the new row of what follows from an assumption. */
    private int follow(int assumption, Findings out) {
        out.notePass();
        inquiry.run(assumption, false, out);
        inquiry.ancestry.measure();
        return consequences.add(inquiry.trial, inquiry.ancestry);
    }

    private void listRows(int group, Findings out) {
        listBranches(group);
        rows.clear();
        for (int i = 0; i < branches.size(); i++) {
            int row = rowOf.get(net.nodeOf(branches.get(i)));
            rows.add(row == FORGOTTEN ? follow(branches.get(i), out) : row);
        }
    }

    private void listBranches(int origin) {
        branches.clear();
        if (origin <= BOTH_STATES) {
            branches.add(net.on(BOTH_STATES - origin));
            branches.add(BOTH_STATES - origin);
            return;
        }
        for (int w = 0; w < net.words; w++) {
            for (long rest = net.members[origin * net.words + w]; rest != 0; rest &= rest - 1) {
                branches.add(net.on(Bits.lowest(w, rest)));
            }
        }
    }

    private void conclude(int origin, Conclusions found) {
        for (int w = 0; w < 2 * net.words; w++) {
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
    List<Chain> trace(int fact, int origin, Findings out) {
        Findings unlimited = out.unlimited();
        inquiry.startProof();
        if (origin == Conclusions.CONTRADICTION) {
            inquiry.run(net.opposite(fact), true, unlimited);
            inquiry.ancestry.measure();
            return inquiry.metered(inquiry.ancestry.traceContradiction());
        }
        listBranches(origin);
        List<Chain> chains = new ArrayList<>();
        for (int assumption : branches.toArray()) {
            inquiry.run(assumption, true, unlimited);
            inquiry.ancestry.measure();
            chains.addAll(inquiry.metered(List.of(inquiry.ancestry.trace(fact))));
        }
        return chains;
    }
}
