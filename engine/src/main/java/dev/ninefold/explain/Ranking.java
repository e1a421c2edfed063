package dev.ninefold.explain;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the steps of one position in order. Of those that do the same by the same technique, it keeps the easiest. */
final class Ranking {
    private record Effect(Technique technique, List<Candidate> placements, List<Candidate> eliminations) {}

    private final Position position;
    private final Map<Effect, Step> steps = new LinkedHashMap<>();
    private long links;

    Ranking(Position position) {
        this.position = position;
    }

    void add(Step step) {
        links += Route.links(step);
        if (!isTooLong()) {
            steps.merge(
                    new Effect(step.technique(), step.placements(), step.eliminations()),
                    step,
                    (known, fresh) -> known.rating().isAbove(fresh.rating()) ? fresh : known);
        }
    }

    boolean isTooLong() {
        return links > Teacher.MAX_LINKS;
    }

    List<Step> steps() {
        return steps.values().stream()
                .sorted(Comparator.comparing(Step::rating).thenComparingInt(this::fewestCandidates))
                .toList();
    }

    private int fewestCandidates(Step step) {
        return (step.placements().isEmpty() ? step.eliminations() : step.placements())
                .stream()
                        .mapToInt(candidate -> Integer.bitCount(position.candidates(candidate.cell())))
                        .min()
                        .orElseThrow();
    }
}
