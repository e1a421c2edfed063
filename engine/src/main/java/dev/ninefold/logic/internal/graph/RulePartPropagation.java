package dev.ninefold.logic.internal.graph;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.HouseSums;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Narrows the candidates under an {@link Assumption} by the puzzle's rules, and by the short sums of its houses. */
final class RulePartPropagation {
    /** A sum of houses with more blank cells than this seldom says anything. */
    private static final int LONGEST_SUM = 5;

    private final Assumption assumption;
    private final CandidateGraph graph;
    private final HouseSums houseSums;

    /** For each part that has several blank cells, how it turns a node off. */
    private final List<Assumption.Argument> arguments = new ArrayList<>();

    private final List<RulePart> parts = new ArrayList<>();
    private final int[][] partsOf;

    /** For each cell: its nodes, what was possible before the assumption, and what is now. */
    private final int[] candidates;

    private final int[] before;
    private final int[] possible;

    /** The parts with a cell that has changed since they were last narrowed. */
    private final BitSet waiting = new BitSet();

    private final int[] masks;
    private long[] support = {};

    /** How many of the nodes that are off have been taken from {@link #possible}. */
    private int taken;

    RulePartPropagation(Assumption assumption) {
        this.assumption = assumption;
        graph = assumption.graph;
        houseSums = new HouseSums(graph.tables);
        partsOf = new int[graph.tables.cellCount][];
        candidates = new int[partsOf.length];
        before = new int[partsOf.length];
        possible = new int[partsOf.length];
        masks = new int[Math.max(LONGEST_SUM, graph.tables.rules().longest)];
    }

    /** Comes after the graph has been loaded with the same position. */
    void load(CandidateState state, StepCollector out) {
        System.arraycopy(state.candidates, 0, candidates, 0, candidates.length);
        Arrays.setAll(before, state::possible);
        Arrays.fill(partsOf, new int[0]);
        support = new long[graph.words];
        parts.clear();
        arguments.clear();
        for (int part = 0; part < state.partBlanks.length; part++) {
            if (state.partBlanks[part] > 1) {
                add(graph.tables.rules().parts[part]);
            }
        }
        houseSums.update(state);
        Set<Long> known = new HashSet<>();
        for (int group = 0; group < houseSums.cover.groups; group++) {
            for (HouseSums.Form form : HouseSums.Form.values()) {
                if (houseSums.find(state, group, form, LONGEST_SUM) > 1 && known.add(houseSums.fingerprint(state))) {
                    add(houseSums.part(state));
                }
            }
        }
        out.spend(houseSums.cover.groups);
    }

    private void add(RulePart part) {
        for (int cell : part.cells) {
            partsOf[cell] = IntList.appended(partsOf[cell], parts.size());
        }
        parts.add(part);
        arguments.add(new Assumption.Argument(Chain.Reason.RULE, List.of(), part));
    }

    /** Comes after each new assumption. */
    void restart() {
        System.arraycopy(before, 0, possible, 0, before.length);
        waiting.clear();
        taken = 0;
    }

    /**
     * Hands the assumption what the first part with anything to say eliminates, and returns whether there was one.
     *
     * @param tracing whether to cut each reason down to what it needs, which takes long
     */
    boolean apply(boolean tracing, StepCollector out) {
        for (; taken < assumption.offCount(); taken++) {
            int node = assumption.off(taken);
            possible[graph.cellOf[node]] &= ~(1 << graph.digitOf[node]);
            for (int part : partsOf[graph.cellOf[node]]) {
                waiting.set(part);
            }
        }
        for (int index = waiting.nextSetBit(0); index >= 0; index = waiting.nextSetBit(index + 1)) {
            waiting.clear(index);
            out.spend(parts.get(index).cost());
            narrow(index, tracing);
            if (assumption.hasPending()) {
                return true;
            }
        }
        return false;
    }

    private void narrow(int index, boolean tracing) {
        RulePart part = parts.get(index);
        int[] cells = part.cells;
        for (int spot = 0; spot < cells.length; spot++) {
            masks[spot] = possible[cells[spot]];
        }
        if (part.narrow(masks) != RulePart.FAILED) {
            for (int spot = 0; spot < cells.length && assumption.contradiction == Assumption.NONE; spot++) {
                eliminate(index, spot, possible[cells[spot]] & ~masks[spot], tracing);
            }
            return;
        }
        // Emptying any blank cell makes the contradiction. That with the fewest digits makes the shortest.
        int emptied = -1;
        for (int spot = 0; spot < cells.length; spot++) {
            int left = Integer.bitCount(possible[cells[spot]] & candidates[cells[spot]]);
            if (left > 0
                    && (emptied < 0 || left < Integer.bitCount(possible[cells[emptied]]))
                    && hasOtherLosses(cells, spot)) {
                emptied = spot;
            }
        }
        if (emptied >= 0) {
            eliminate(index, emptied, possible[cells[emptied]], tracing);
        }
    }

    private boolean hasOtherLosses(int[] cells, int spot) {
        for (int other = 0; other < cells.length; other++) {
            if (other != spot && possible[cells[other]] != before[cells[other]]) {
                return true;
            }
        }
        return false;
    }

    private void eliminate(int index, int spot, int digits, boolean tracing) {
        RulePart part = parts.get(index);
        int cell = part.cells[spot];
        int lost = digits & candidates[cell];
        if (lost == 0 || !hasOtherLosses(part.cells, spot)) {
            return;
        }
        Arrays.fill(support, 0);
        for (int other : part.cells) {
            addToSupport(other, other == cell ? 0 : before[other] & ~possible[other]);
        }
        if (tracing) {
            cutSupport(part, spot, lost);
        }
        for (; lost != 0; lost &= lost - 1) {
            assumption.eliminate(graph.node(cell, candidates[cell], lost & -lost), support, 0, arguments.get(index));
        }
    }

    /** Keeps the whole support if none of it is needed, since the run that was not traced has used it. */
    private void cutSupport(RulePart part, int spot, int lost) {
        int[] now = Arrays.stream(part.cells).map(cell -> possible[cell]).toArray();
        int[] widest = Arrays.stream(part.cells).map(cell -> before[cell]).toArray();
        int[] goal = new int[now.length];
        Arrays.setAll(goal, other -> other == spot ? ~lost : -1);
        now[spot] = lost;
        widest[spot] = lost;
        int[] wide = part.widened(now, widest, goal, _ -> true);
        if (!Arrays.equals(wide, widest)) {
            Arrays.fill(support, 0);
            for (int other = 0; other < wide.length; other++) {
                addToSupport(part.cells[other], widest[other] & ~wide[other]);
            }
        }
    }

    private void addToSupport(int cell, int digits) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            Bits.add(support, 0, graph.node(cell, candidates[cell], rest & -rest));
        }
    }
}
