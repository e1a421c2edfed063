package dev.ninefold.explain.internal.path;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.StepSize;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the steps of one position in order. Of those that do the same by the same technique, it keeps the easiest. */
public final class StepRanking {
    private record Effect(Technique technique, List<Candidate> placements, List<Candidate> eliminations) {}

    private final Position position;
    private final Map<Effect, Step> steps = new LinkedHashMap<>();

    public StepRanking(Position position) {
        this.position = position;
    }

    /** Returns by how many bytes the ranking has grown. */
    public long add(Step found) {
        Step step = StepChooser.restated(found, position);
        Effect effect = new Effect(step.technique(), step.placements(), step.eliminations());
        Step known = steps.get(effect);
        if (known != null && !known.rating().isAbove(step.rating())) {
            return 0;
        }
        steps.put(effect, step);
        return StepSize.of(step) - (known == null ? 0 : StepSize.of(known));
    }

    public List<Step> steps() {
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
