package dev.ninefold.logic.internal.chain;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.Bits;
import dev.ninefold.logic.internal.Findings;
import java.util.ArrayList;
import java.util.List;

/** Proves what every member of a group implies through the links that exist already. One member is true, so that is. */
final class Branches {
    private final Net net;
    private final Reach reach;
    private final Ints members = new Ints();

    /** For each of those, its row in the levels. */
    private final Ints memberRows = new Ints();

    private final Ints groups = new Ints();
    private final Ints starts = new Ints();
    private long[] alive = {};

    Branches(Net net, Reach reach) {
        this.net = net;
        this.reach = reach;
    }

    /** Considers the groups from {@code firstGroup} up to {@code endGroup} that have three or more living members. */
    void prove(long[] living, int[] tally, int firstGroup, int endGroup, Conclusions found, Findings out) {
        alive = living;
        members.clear();
        groups.clear();
        starts.clear();
        for (int group = firstGroup; group < endGroup; group++) {
            if (tally[group] >= 3 * Net.ONE) {
                groups.add(group);
                starts.add(members.size());
                net.listMembers(group, alive, members);
            }
        }
        starts.add(members.size());
        reach.start(alive, tally, Reach.Links.BOTH, true);
        memberRows.clear();
        for (int i = 0; i < members.size(); i++) {
            memberRows.add(reach.rowOf[members.get(i)]);
        }
        int cost = reach.cost() + members.size() * net.words / 2;
        // A proof that is new at level k has one branch of 2k + 1 facts or more, and two others.
        do {
            for (int i = 0; i < groups.size(); i++) {
                conclude(groups.get(i), starts.get(i), starts.get(i + 1), found);
            }
        } while (2 * reach.depth() + 5 < found.bound() && out.spend(cost) && reach.deepen());
    }

    private void conclude(int group, int from, int to, Conclusions found) {
        int depth = reach.depth();
        for (int w = 0; w < 2 * net.words; w++) {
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
                    length += reach.length(members.get(i), fact);
                }
                found.add(fact, length, group);
            }
        }
    }

    private long common(int level, int from, int to, int w) {
        long common = -1;
        long[] facts = reach.level(level);
        int[] rows = memberRows.values;
        for (int i = from, base = w * reach.rows; i < to && common != 0; i++) {
            common &= facts[base + rows[i]];
        }
        return common;
    }

    /** Adds to {@code support} the dead nodes that a proof relies on. */
    void addSupport(int group, int fact, long[] support) {
        net.addDeadMembers(group, alive, support);
        members.clear();
        net.listMembers(group, alive, members);
        for (int i = 0; i < members.size(); i++) {
            reach.addSupport(members.get(i), fact, support);
        }
    }

    List<Chain> trace(int group, int fact) {
        members.clear();
        net.listMembers(group, alive, members);
        List<Chain> chains = new ArrayList<>();
        for (int member : members.toArray()) {
            chains.add(reach.trace(member, fact));
        }
        return chains;
    }
}
