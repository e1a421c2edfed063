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

    private final Net net;
    private final Inquiry inquiry;
    private final Power power;
    private final Ints branches = new Ints();

    /** At {@code assumption * 2 * words}, the facts that follow from it. */
    private long[] implied = {};

    /** The lengths of those facts' proofs, in order, from {@code firstLength[assumption]}. */
    private final Ints lengths = new Ints();

    private int[] firstLength = {};

    Sweep(Net net, Power power) {
        this.net = net;
        this.power = power;
        inquiry = new Inquiry(net, power);
    }

    void prove(Conclusions found, Findings out) {
        if (firstLength.length < 2 * net.room()) {
            firstLength = new int[2 * net.room()];
            implied = new long[firstLength.length * 2 * net.all.length];
        }
        lengths.clear();
        // Chains nested under a node being off would repeat those under its partners being on, at twice the cost.
        boolean bothStates = power.compareTo(Power.PATTERNS) <= 0;
        for (int node = 0; node < net.nodes; node++) {
            if (out.isExhausted()) {
                return;
            }
            follow(net.on(node), found, out);
            if (bothStates) {
                follow(node, found, out);
            }
            if (bothStates && net.tally[net.cellGroup(node)] >= 3 * Net.ONE) {
                conclude(BOTH_STATES - node, found);
            }
        }
        for (int group = 0; group < net.groups; group++) {
            if (net.tally[group] >= 2 * Net.ONE) {
                conclude(group, found);
            }
        }
    }

    private void follow(int assumption, Conclusions found, Findings out) {
        inquiry.run(assumption, false, out);
        inquiry.ancestry.measure();
        if (inquiry.trial.contradiction != Trial.NONE) {
            found.add(net.opposite(assumption), inquiry.ancestry.lengthOfContradiction(), Conclusions.CONTRADICTION);
        }
        int width = 2 * net.words;
        System.arraycopy(inquiry.trial.facts, 0, implied, assumption * width, width);
        firstLength[assumption] = lengths.size();
        for (int w = 0; w < width; w++) {
            for (long rest = inquiry.trial.facts[w]; rest != 0; rest &= rest - 1) {
                lengths.add(inquiry.ancestry.length(Bits.lowest(w, rest)));
            }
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
        listBranches(origin);
        int width = 2 * net.words;
        for (int w = 0; w < width; w++) {
            long common = -1;
            for (int i = 0; i < branches.size(); i++) {
                common &= implied[branches.get(i) * width + w];
            }
            for (; common != 0; common &= common - 1) {
                int fact = Bits.lowest(w, common);
                int length = 0;
                for (int i = 0; i < branches.size(); i++) {
                    length += length(branches.get(i), fact);
                }
                found.add(fact, length, origin);
            }
        }
    }

    private int length(int assumption, int fact) {
        int at = assumption * 2 * net.words;
        int rank = Long.bitCount(implied[at + (fact >> 6)] & ((1L << fact) - 1));
        for (int w = 0; w < fact >> 6; w++) {
            rank += Long.bitCount(implied[at + w]);
        }
        return lengths.get(firstLength[assumption] + rank);
    }

    /** Follows the assumptions of a proof once more, this time for their chains. */
    List<Chain> trace(int fact, int origin, Findings out) {
        Findings unlimited = out.unlimited();
        if (origin == Conclusions.CONTRADICTION) {
            inquiry.run(net.opposite(fact), true, unlimited);
            inquiry.ancestry.measure();
            return inquiry.ancestry.traceContradiction();
        }
        listBranches(origin);
        List<Chain> chains = new ArrayList<>();
        for (int assumption : branches.toArray()) {
            inquiry.run(assumption, true, unlimited);
            inquiry.ancestry.measure();
            chains.add(inquiry.ancestry.trace(fact));
        }
        return chains;
    }
}
