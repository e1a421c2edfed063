package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.internal.IntList;
import dev.ninefold.internal.SeededRandom;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A puzzle as a graph with coloured vertices and labelled edges, which is hashed without regard to their numbers. The
 * vertices are the cells, the digits, the houses, and the constraints of the rules.
 *
 * <p>The hash is colour refinement: each vertex takes on the colours around it, until that tells no more of them apart.
 * Where cells are still alike, as in a full grid, each of the smallest such class is singled out in turn.
 */
final class PuzzleGraph {

    private static final int CELL = 1;
    private static final int DIGIT = 2;
    private static final int HOUSE = 3;
    private static final int GIVEN = 4;
    private static final int MARK = 5;

    /** Beyond the first class, cells are singled out only while the ways to do so, times the cells, stay below this. */
    private static final int MOST_WORK = 100_000;

    /** Beyond the first two, a rule's equivalent orders are taken only while they, times all rules' cells, stay within this. */
    private static final int MOST_LISTED = 32_768;

    private final int cells;
    private final int size;

    /** Cells come first, and then the digits. */
    private final IntList kinds = new IntList();

    /** Each edge is its two ends and its label. */
    private final IntList edges = new IntList();

    PuzzleGraph(Grid puzzle) {
        Layout layout = puzzle.layout();
        cells = layout.cellCount();
        size = layout.size();
        kinds.padTo(cells, CELL);
        kinds.padTo(cells + size, DIGIT);
        for (int cell = 0; cell < cells; cell++) {
            boolean given = puzzle.digit(cell) != 0;
            int allowed = given || puzzle.allowed(cell) != layout.allDigits() ? puzzle.allowed(cell) : 0;
            for (; allowed != 0; allowed &= allowed - 1) {
                addEdge(cell, cells + Integer.numberOfTrailingZeros(allowed), given ? GIVEN : MARK);
            }
        }
        for (House house : layout.houses()) {
            addVertex(HOUSE, house.cells(), _ -> 0);
        }
        int listedCells =
                layout.rules().stream().mapToInt(rule -> rule.cells().size()).sum();
        int mostOrders = Math.max(2, MOST_LISTED / Math.max(1, listedCells));
        for (ActiveRule rule : ActiveRule.of(layout)) {
            if (rule instanceof ActiveRule.OfCells(Rule listed, RuleDefinition definition)) {
                String name = listed.name() + listed.values().stream().sorted().toList();
                definition
                        .equivalentOrders(layout.cellsOf(listed))
                        .limit(mostOrders)
                        .forEach(order ->
                                definition.constrain(listed, order, layout, new RuleVertices(name.hashCode())));
            } else {
                rule.constrain(layout, new RuleVertices(rule.text().hashCode()));
            }
        }
    }

    private void addVertex(int kind, int[] members, IntUnaryOperator labelAt) {
        for (int i = 0; i < members.length; i++) {
            addEdge(kinds.size(), members[i], labelAt.applyAsInt(i));
        }
        kinds.add(kind);
    }

    private void addEdge(int from, int to, int label) {
        edges.add(from);
        edges.add(to);
        edges.add(label);
    }

    /** The order in which a rule lists its cells counts only where a constraint depends on it. */
    private final class RuleVertices implements Constraints {

        private final int kind;

        RuleVertices(int kind) {
            this.kind = kind;
        }

        @Override
        public void restrict(int cell, int digits) {
            addVertex(kind, new int[] {cell}, _ -> digits);
        }

        @Override
        public void allDifferent(int... members) {
            addVertex(kind, members, _ -> 0);
        }

        @Override
        public void digitSet(int[] members, int[] sets) {
            addVertex(kind, members, _ -> 0);
        }

        @Override
        public void pair(int first, int second, Relation relation) {
            addVertex(kind, new int[] {first, second}, end -> {
                int table = 0;
                for (int own = 1; own <= size; own++) {
                    for (int other = 1; other <= size; other++) {
                        boolean holds = end == 0 ? relation.holds(own, other) : relation.holds(other, own);
                        table = 31 * table + (holds ? 1 : 0);
                    }
                }
                return table;
            });
        }

        @Override
        public void sum(int[] members, int[] weights, int total) {
            addVertex(31 * kind + total, members, i -> weights[i]);
        }

        @Override
        public void automaton(int[] members, Automaton automaton) {
            addVertex(kind, members, i -> i);
        }
    }

    /** @param colourOfDigit for each digit from 1; digits of one colour may change places */
    long hash(IntUnaryOperator colourOfDigit) {
        long[] colours = new long[kinds.size()];
        Arrays.setAll(colours, vertex -> mix(0, kinds.get(vertex)));
        for (int digit = 1; digit <= size; digit++) {
            colours[cells + digit - 1] = mix(DIGIT, colourOfDigit.applyAsInt(digit));
        }
        return hash(colours, 1);
    }

    private long hash(long[] start, long ways) {
        long[] colours = refined(start);
        int[] alike = smallestClass(colours);
        long hash = 0;
        if (alike.length == 0 || (ways > 1 && ways * alike.length * cells > MOST_WORK)) {
            for (long colour : colours) {
                hash += mix(0, colour);
            }
            return hash;
        }
        for (int cell : alike) {
            long[] singled = colours.clone();
            singled[cell] = mix(singled[cell], CELL);
            hash += mix(0, hash(singled, ways * alike.length));
        }
        return hash;
    }

    private long[] refined(long[] start) {
        long[] colours = start;
        for (int before = 0, classes = classes(colours); classes > before; classes = classes(colours)) {
            before = classes;
            long[] next = new long[colours.length];
            for (int at = 0; at < edges.size(); at += 3) {
                next[edges.get(at)] += mix(colours[edges.get(at + 1)], edges.get(at + 2));
                next[edges.get(at + 1)] += mix(colours[edges.get(at)], edges.get(at + 2));
            }
            for (int vertex = 0; vertex < next.length; vertex++) {
                next[vertex] = mix(next[vertex], colours[vertex]);
            }
            colours = next;
        }
        return colours;
    }

    private static int classes(long[] colours) {
        long[] sorted = colours.clone();
        Arrays.sort(sorted);
        int classes = 1;
        for (int i = 1; i < sorted.length; i++) {
            classes += sorted[i] == sorted[i - 1] ? 0 : 1;
        }
        return classes;
    }

    /**
     * The fewest cells, though at least two, that share a colour; of several such classes, that of the least colour.
     */
    private int[] smallestClass(long[] colours) {
        long[] sorted = Arrays.copyOf(colours, cells);
        Arrays.sort(sorted);
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int from = 0, to = 1; to <= cells; to++) {
            if (to == cells || sorted[to] != sorted[from]) {
                if (to - from > 1 && to - from < fewest) {
                    best = from;
                    fewest = to - from;
                }
                from = to;
            }
        }
        long colour = best < 0 ? 0 : sorted[best];
        return IntStream.range(0, best < 0 ? 0 : cells)
                .filter(cell -> colours[cell] == colour)
                .toArray();
    }

    /** SplitMix64's finalizer, of a state and one more value. */
    static long mix(long state, long value) {
        return SeededRandom.mix(state * 0xD1342543DE82EF95L + value + 0x9E3779B97F4A7C15L);
    }
}
