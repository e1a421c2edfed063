package dev.ninefold.grade;

import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Status;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** A puzzle's difficulty, or the reason why it has none. */
public sealed interface Grade {
    /** {@link Status#LIMIT} if the budget or the memory ran out; otherwise what is true of the puzzle's solutions. */
    Status status();

    /**
     * A proper puzzle that the techniques solve. A grid with no blank is rated 0.0.
     *
     * @param rating the hardest step
     * @param pearl the hardest step up to the first placement
     * @param diamond the first step
     * @param hardest the technique of the first step with the top rating; empty only for a grid with no blank
     * @param techniques how often each was used, easiest first
     * @param effort how much work the whole puzzle is for a person
     */
    record Rated(
            Rating rating,
            Rating pearl,
            Rating diamond,
            Optional<Technique> hardest,
            Map<Technique, Integer> techniques,
            Effort effort)
            implements Grade {
        public Rated {
            Map<Technique, Integer> ordered = new EnumMap<>(Technique.class);
            ordered.putAll(techniques);
            techniques = Collections.unmodifiableMap(ordered);
        }

        @Override
        public Status status() {
            return Status.UNIQUE;
        }

        public Level level() {
            return Level.of(rating);
        }
    }

    /** A puzzle with clashing givens, no solution or several. */
    record Improper(Status status) implements Grade {}

    /** A proper puzzle that no technique of the scale can finish. */
    record BeyondTechniques() implements Grade {
        @Override
        public Status status() {
            return Status.UNIQUE;
        }
    }

    /** The budget ran out, in the proof of uniqueness or in the rating. */
    record BeyondBudget() implements Grade {
        @Override
        public Status status() {
            return Status.LIMIT;
        }
    }

    /** A proper puzzle on which some technique needs more than {@link Reasoner#MAX_BYTES}. */
    record BeyondMemory() implements Grade {
        @Override
        public Status status() {
            return Status.LIMIT;
        }
    }
}
