package dev.ninefold.explain.internal.prose;

import dev.ninefold.explain.Advice;
import dev.ninefold.explain.Cue;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.GridNames;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.StepSize;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A lesson's steps with their words, for as long as they fit in {@link Reasoner#MAX_BYTES}. The search is over by then,
 * so they have its room. The sizes allow for a record that is made from the lesson.
 */
public final class AdviceList {
    /** An advice with its cue and their lists, and the step itself if it is a single. */
    private static final long ADVICE = 3500;

    private static final long LINE = 72;
    private static final long ARROW = 160;

    /** While a step is put into words, they may take this many times its own size. */
    private static final long WORDING_FACTOR = 8;

    private final GridNames names;
    private final Cancellation cancellation;
    private final int bytesPerCharacter;
    private final List<Advice> advice = new ArrayList<>();
    private long bytes;
    private boolean tooLarge;

    /** @param stepBytes what the steps that have been found take without their words */
    public AdviceList(long stepBytes, GridNames names, Cancellation cancellation) {
        this.names = names;
        this.cancellation = cancellation;
        bytes = stepBytes;
        // Words count as the strings that they are written to, which take one byte a character only in Latin-1.
        bytesPerCharacter = names.symbols().characters().chars().allMatch(symbol -> symbol <= 0xFF) ? 1 : 2;
    }

    /** Puts a step into words, unless the list is too large already or would become so. */
    public void add(Step step, Position before) {
        cancellation.throwIfCancelled();
        tooLarge |= bytes + WORDING_FACTOR * StepSize.of(step) > Reasoner.MAX_BYTES;
        if (!tooLarge) {
            advice.add(new StepExplainer(step, new Wording(before, names)).advice());
            bytes += bytesOfWords(advice.getLast());
        }
    }

    /** Whether some step was left out. */
    public boolean isTooLarge() {
        return tooLarge;
    }

    public List<Advice> advice() {
        return advice;
    }

    private long bytesOfWords(Advice advice) {
        Advice.Sentences own = advice.sentences();
        Cue.Sentences cue = advice.cue().sentences();
        long characters = Stream.concat(
                        Stream.of(own.text(), own.what(), own.eureka(), cue.text(), cue.where(), cue.how()),
                        own.proof().stream())
                .mapToLong(sentence -> sentence.toString().length())
                .sum();
        return ADVICE
                + bytesPerCharacter * characters
                + LINE * own.proof().size()
                + ARROW * advice.links().size()
                + StepSize.CANDIDATE
                        * (advice.candidates().size() + advice.cleared().size());
    }
}
