package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.WholeGridRule;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Cells that share a side and carry no mark are not as a mark would say. A dot of either colour spares a pair. */
public enum UnmarkedPairs implements WholeGridRule {
    NOT_CONSECUTIVE,
    /** In none of the ratios that the puzzle's dots show, or not 1 to 2 if it has no such dot. */
    NOT_IN_RATIO,
    NOT_X_OR_V;

    @Override
    public void constrain(Layout layout, Constraints out) {
        Set<String> sparing = this == NOT_X_OR_V ? Set.of("xv") : Set.of("difference", "ratio");
        BitSet spared = new BitSet();
        for (Rule rule : layout.rules()) {
            if (sparing.contains(rule.name())) {
                Place a = rule.cells().getFirst();
                Place b = rule.cells().getLast();
                spared.set(side(layout.cellAt(0, a.row(), a.column()), layout.cellAt(0, b.row(), b.column())));
            }
        }
        Constraints.Relation relation = relation(layout);
        Neighbourhood.forEachPair(layout, 1, 0, (first, second) -> {
            if (!spared.get(side(first, second))) {
                out.pair(first, second, relation);
            }
        });
    }

    /** A number for the side that two cells share. */
    private static int side(int first, int second) {
        return 2 * Math.min(first, second) + (Math.abs(first - second) == 1 ? 0 : 1);
    }

    private Constraints.Relation relation(Layout layout) {
        return switch (this) {
            case NOT_CONSECUTIVE -> (a, b) -> Math.abs(a - b) != 1;
            case NOT_X_OR_V -> (a, b) -> !RomanSum.isMarked(a + b);
            case NOT_IN_RATIO -> {
                Set<Integer> shown = layout.rules().stream()
                        .filter(rule -> rule.name().equals("ratio"))
                        .map(RatioDot::ratio)
                        .collect(Collectors.toSet());
                Set<Integer> ratios = shown.isEmpty() ? Set.of(2) : shown;
                yield (a, b) ->
                        Math.max(a, b) % Math.min(a, b) != 0 || !ratios.contains(Math.max(a, b) / Math.min(a, b));
            }
        };
    }

    @Override
    public Relabelling relabelling() {
        return this == NOT_CONSECUTIVE ? Relabelling.REVERSAL : Relabelling.NONE;
    }

    @Override
    public String explanation(Layout layout) {
        List<String> names = layout.ruleNames();
        String unlessDot =
                names.contains("difference") || names.contains("ratio") ? ", unless a dot stands between them." : ".";
        return switch (this) {
            case NOT_CONSECUTIVE -> "Non-consecutive: digits that share a side are not consecutive" + unlessDot;
            case NOT_IN_RATIO -> {
                String ratios = layout.rules().stream()
                        .filter(rule -> rule.name().equals("ratio"))
                        .map(RatioDot::ratio)
                        .distinct()
                        .sorted()
                        .map(String::valueOf)
                        .collect(Collectors.joining(" or "));
                yield "Non-ratio: of two digits that share a side, neither is " + (ratios.isEmpty() ? "2" : ratios)
                        + " times the other" + unlessDot;
            }
            case NOT_X_OR_V ->
                "Non-XV: digits that share a side add up to neither 5 nor 10"
                        + (names.contains("xv") ? ", unless a V or an X stands between them." : ".");
        };
    }

    @Override
    public String demand() {
        return switch (this) {
            case NOT_CONSECUTIVE -> "keeps unmarked neighbours from being consecutive";
            case NOT_IN_RATIO -> "keeps unmarked neighbours from the ratio of a black dot";
            case NOT_X_OR_V -> "keeps unmarked neighbours from adding up to 5 or 10";
        };
    }
}
