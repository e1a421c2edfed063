package dev.ninefold.generate.internal.setter;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The marks that the generator reads off a solution. Numbers are those of a 9x9 grid with one kind. */
enum MarkKind {
    DOTS(60, 24) {
        @Override
        List<Rule> trueOf(Draft draft, SeededRandom random) {
            return onSides(draft, (cells, low, high) -> {
                boolean white = high - low == 1;
                boolean black = high == 2 * low;
                return !white && !black
                        ? null
                        : draft.rule(
                                white && !(black && random.nextInt(2) == 0) ? "difference" : "ratio", cells, List.of());
            });
        }
    },
    LETTERS(40, 16) {
        @Override
        List<Rule> trueOf(Draft draft, SeededRandom random) {
            return onSides(
                    draft,
                    (cells, low, high) ->
                            low + high == 5 || low + high == 10 ? draft.rule("xv", cells, List.of(low + high)) : null);
        }
    },
    SIGNS(108, 50) {
        @Override
        List<Rule> trueOf(Draft draft, SeededRandom random) {
            return onSides(
                    draft,
                    (cells, _, high) -> draft.rule(
                            "greater",
                            draft.solution().digit(cells[0]) == high ? cells : new int[] {cells[1], cells[0]},
                            List.of()));
        }

        // By custom, a sign stands within a box.
        @Override
        boolean isCustomary(Layout layout, int[] cells) {
            return Arrays.binarySearch(Neighbourhood.boxOf(layout, cells[0]), cells[1]) >= 0;
        }
    },
    PARITIES(36, 20) {
        @Override
        List<Rule> trueOf(Draft draft, SeededRandom random) {
            return IntStream.range(0, draft.layout().cellCount())
                    .mapToObj(cell -> draft.rule(
                            draft.solution().digit(cell) % 2 == 1 ? "odd" : "even", new int[] {cell}, List.of()))
                    .toList();
        }
    },
    /** By custom, every row and column has its sum. */
    SANDWICHES(18, 18) {
        @Override
        List<Rule> trueOf(Draft draft, SeededRandom random) {
            return draft.layout().houses().stream()
                    .filter(house -> house.kind() == House.Kind.ROW || house.kind() == House.Kind.COLUMN)
                    .map(House::cells)
                    .map(cells -> draft.rule("sandwich", cells, List.of(filling(draft, cells))))
                    .toList();
        }

        private static int filling(Draft draft, int[] cells) {
            int[] crusts = IntStream.range(0, cells.length)
                    .filter(i -> draft.solution().digit(cells[i]) == 1
                            || draft.solution().digit(cells[i]) == cells.length)
                    .toArray();
            return draft.sum(Arrays.copyOfRange(cells, crusts[0] + 1, crusts[1]));
        }
    },
    DIAGONALS(18, 12) {
        // Each side of the frame has the clues of one direction, so that they go round it and no two share a place.
        @Override
        List<Rule> trueOf(Draft draft, SeededRandom random) {
            int size = draft.layout().size();
            List<Rule> rules = new ArrayList<>();
            for (int length = 1; length <= size; length++) {
                int[] cells = IntStream.iterate(length - 1, cell -> cell + size - 1)
                        .limit(length)
                        .toArray();
                for (int turn = 0; turn < (length == size ? 2 : 4); turn++) {
                    rules.add(draft.rule("little-killer", cells, List.of(draft.sum(cells))));
                    cells = Arrays.stream(cells)
                            .map(cell -> cell % size * size + size - 1 - cell / size)
                            .toArray();
                }
            }
            return rules;
        }

        // One cell would be a given by another name, and the longest diagonals say little.
        @Override
        boolean isCustomary(Layout layout, int[] cells) {
            return cells.length > 1 && cells.length <= Math.min(LONGEST_DIAGONAL, layout.size());
        }
    };

    private static final int LONGEST_DIAGONAL = 7;

    /** How many a puzzle starts with, if it has so many, and how many it keeps even if it could do without. */
    final int drawn;

    final int kept;

    MarkKind(int drawn, int kept) {
        this.drawn = drawn;
        this.kept = kept;
    }

    /** Every mark that is true of the draft's solution. No two have the same cells. */
    abstract List<Rule> trueOf(Draft draft, SeededRandom random);

    /** Whether a mark on these cells may be drawn before it is clear that the puzzle needs it. */
    boolean isCustomary(Layout layout, int[] cells) {
        return true;
    }

    /** Gives the mark, if any, for two cells whose lower and higher digit are these. */
    private interface SideMark {
        @Nullable
        Rule of(int[] cells, int low, int high);
    }

    private static List<Rule> onSides(Draft draft, SideMark mark) {
        List<Rule> rules = new ArrayList<>();
        Neighbourhood.forEachPair(draft.layout(), 1, 0, (first, second) -> {
            int a = draft.solution().digit(first);
            int b = draft.solution().digit(second);
            Optional.ofNullable(mark.of(new int[] {first, second}, Math.min(a, b), Math.max(a, b)))
                    .ifPresent(rules::add);
        });
        return rules;
    }
}
