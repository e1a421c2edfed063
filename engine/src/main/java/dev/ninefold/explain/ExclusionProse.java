package dev.ninefold.explain;

import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument of an aligned exclusion: each way to fill the aligned cells with a lost candidate, and why it fails. */
final class ExclusionProse {
    private final Step step;
    private final Wording words;
    private final List<Integer> aligned;
    private final List<Integer> excluders;
    private final List<String> proof = new ArrayList<>();

    ExclusionProse(Step step, Wording words) {
        this.step = step;
        this.words = words;
        List<Integer> cells = step.pattern().cells();
        aligned = cells.subList(0, step.technique() == Technique.ALIGNED_PAIR_EXCLUSION ? 2 : 3);
        excluders = cells.subList(aligned.size(), cells.size());
    }

    Explanation argument() {
        for (Candidate lost : step.eliminations()) {
            proof.add("Suppose " + words.is(lost) + ".");
            extend(
                    List.of(lost),
                    aligned.stream().filter(cell -> cell != lost.cell()).toList());
        }
        String lost = Wording.list(step.eliminations().stream().map(words::is).toList(), "or");
        String emptied = excluders.isEmpty() ? "" : " or leaves " + words.cells(excluders, "or") + " with no candidate";
        return new Explanation(
                "Try every way to fill %s. Each one in which %s repeats a digit%s."
                        .formatted(words.cells(aligned), lost, emptied),
                proof);
    }

    private void extend(List<Candidate> chosen, List<Integer> rest) {
        for (Candidate next : words.candidates(rest.getFirst())) {
            List<Candidate> more =
                    Stream.concat(chosen.stream(), Stream.of(next)).toList();
            Optional<String> failure = failure(more);
            if (failure.isPresent()) {
                List<String> tried = more.stream().skip(1).map(words::is).toList();
                proof.add("  If " + Wording.list(tried, "and") + ", " + failure.get() + ".");
            } else {
                extend(more, rest.subList(1, rest.size()));
            }
        }
    }

    private Optional<String> failure(List<Candidate> chosen) {
        Candidate last = chosen.getLast();
        for (Candidate other : chosen.subList(0, chosen.size() - 1)) {
            if (other.digit() == last.digit() && words.layout().sees(other.cell(), last.cell())) {
                return Optional.of("the " + words.digit(last.digit()) + " repeats");
            }
        }
        int taken = DigitMasks.of(chosen.stream().map(Candidate::digit).toList());
        return excluders.stream()
                .filter(cell -> (words.position().candidates(cell) & ~taken) == 0)
                .map(cell -> "nothing is left for " + words.cell(cell))
                .findFirst();
    }
}
