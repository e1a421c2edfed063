package dev.ninefold.logic.internal.search;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.ArrayList;
import java.util.List;

/** Writes down the chains of patterns that are found without a search for chains. Digits count from 0. */
public final class ChainLinks {
    private ChainLinks() {}

    public static Chain.Link link(Chain.Fact cause, Chain.Fact effect) {
        boolean oneCell = cause.candidate().cell() == effect.candidate().cell();
        return new Chain.Link(List.of(cause), effect, oneCell ? Chain.Reason.CELL : Chain.Reason.HOUSE, List.of());
    }

    /** The chain in which the first candidate is off, the second therefore on, the third off, and so forth. */
    public static List<Chain> alternating(LayoutTables tables, int[] cells, int... digits) {
        List<Chain.Link> links = new ArrayList<>();
        for (int i = 1; i < cells.length; i++) {
            links.add(link(
                    tables.fact(cells[i - 1], digits[i - 1], i % 2 == 0),
                    tables.fact(cells[i], digits[i], i % 2 == 1)));
        }
        return List.of(new Chain(tables.fact(cells[0], digits[0], false), links));
    }
}
