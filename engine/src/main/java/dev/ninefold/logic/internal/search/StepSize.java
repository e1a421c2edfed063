package dev.ninefold.logic.internal.search;

import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;

/** About how many bytes steps take on the heap, worked out from their contents so that every machine agrees. */
public final class StepSize {
    /** A candidate or a boxed cell, with its place in a list. */
    public static final long CANDIDATE = 28;

    /** A step with its pattern and their lists, and its entry in a table of steps. */
    private static final long STEP = 512;

    private static final long CHAIN = 64;

    /** A link with its list of causes. The facts themselves are {@linkplain LayoutTables#fact shared}. */
    private static final long LINK = 64;

    private StepSize() {}

    public static long of(Step step) {
        int named = step.placements().size()
                + step.eliminations().size()
                + step.pattern().cells().size();
        return STEP + CANDIDATE * named + of(step.pattern().chains());
    }

    public static long of(List<Chain> chains) {
        long bytes = CHAIN * chains.size();
        for (Chain chain : chains) {
            for (Chain.Link link : chain.links()) {
                bytes += LINK + (long) Integer.BYTES * link.causes().size() + of(link.nested());
            }
        }
        return bytes;
    }
}
