package dev.ninefold.explain;

import dev.ninefold.grid.Symbols;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.search.StepSize;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A lesson's steps with their words, for as long as they fit in {@link Reasoner#MAX_BYTES}. The search is over by then,
 * so they have its room. The sizes allow for a record that is made from the lesson.
 */
final class AdviceList {
    /** An advice with its cue and their lists, and the step itself if it is a single. */
    private static final long ADVICE = 3500;

    private static final long LINE = 72;
    private static final long ARROW = 160;

    /** While a step is put into words, they may take this many times its own size. */
    private static final long WORDING_FACTOR = 8;

    private final Symbols symbols;
    private final Cancellation cancellation;
    private final int bytesPerCharacter;
    private final List<Advice> advice = new ArrayList<>();
    private long bytes;
    private boolean tooLarge;

    /** @param stepBytes what the steps that have been found take without their words */
    AdviceList(long stepBytes, Symbols symbols, Cancellation cancellation) {
        this.symbols = symbols;
        this.cancellation = cancellation;
        bytes = stepBytes;
        // A string takes one byte a character only if it is all Latin-1.
        bytesPerCharacter = symbols.characters().chars().allMatch(symbol -> symbol <= 0xFF) ? 1 : 2;
    }

    /** Puts a step into words, unless the list is too large already or would become so. */
    void add(Step step, Position before) {
        cancellation.throwIfCancelled();
        tooLarge |= bytes + WORDING_FACTOR * StepSize.of(step) > Reasoner.MAX_BYTES;
        if (!tooLarge) {
            advice.add(new StepExplainer(step, new Wording(before, symbols)).advice());
            bytes += bytesOfWords(advice.getLast());
        }
    }

    /** Whether some step was left out. */
    boolean isTooLarge() {
        return tooLarge;
    }

    List<Advice> advice() {
        return advice;
    }

    private long bytesOfWords(Advice told) {
        Cue cue = told.cue();
        long characters = Stream.concat(
                        Stream.of(told.text(), told.what(), told.eureka(), cue.text(), cue.where(), cue.how()),
                        told.proof().stream())
                .mapToLong(String::length)
                .sum();
        return ADVICE
                + bytesPerCharacter * characters
                + LINE * told.proof().size()
                + ARROW * told.links().size()
                + StepSize.CANDIDATE
                        * (told.candidates().size() + told.cleared().size());
    }
}
