package dev.ninefold.logic.internal.als;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument of an aligned exclusion: each way to fill the aligned cells with a lost candidate, and why it fails. */
final class ExclusionProof {
    private final Step step;
    private final Wording words;
    private final List<Integer> aligned;
    private final List<Integer> excluders;
    private final List<Sentence> lines = new ArrayList<>();

    ExclusionProof(Step step, int alignedCells, Wording words) {
        this.step = step;
        this.words = words;
        List<Integer> cells = step.pattern().cells();
        aligned = cells.subList(0, alignedCells);
        excluders = cells.subList(alignedCells, cells.size());
    }

    Explanation explanation() {
        for (Candidate lost : step.eliminations()) {
            lines.add(format("Suppose {}.", words.is(lost)));
            extend(
                    List.of(lost),
                    aligned.stream().filter(cell -> cell != lost.cell()).toList());
        }
        Sentence lost = list(step.eliminations().stream().map(words::is).toList(), "or");
        Sentence emptied = excluders.isEmpty()
                ? Sentence.EMPTY
                : format(" or leaves {} with no candidate", words.cells(excluders, "or"));
        return Explanation.of(format(
                        "Try every way to fill {}. Each one in which {} repeats a digit{}.",
                        words.cells(aligned),
                        lost,
                        emptied))
                .withProof(lines)
                .with(Explanation.Trait.USES_EVERY_CANDIDATE);
    }

    private void extend(List<Candidate> chosen, List<Integer> rest) {
        for (Candidate next : words.candidates(rest.getFirst())) {
            List<Candidate> more =
                    Stream.concat(chosen.stream(), Stream.of(next)).toList();
            Optional<Sentence> failure = failure(more);
            if (failure.isPresent()) {
                List<Sentence> tried = more.stream().skip(1).map(words::is).toList();
                lines.add(format("  If {}, {}.", list(tried, "and"), failure.get()));
            } else {
                extend(more, rest.subList(1, rest.size()));
            }
        }
    }

    private Optional<Sentence> failure(List<Candidate> chosen) {
        Candidate last = chosen.getLast();
        for (Candidate other : chosen.subList(0, chosen.size() - 1)) {
            if (other.digit() == last.digit() && words.layout().sees(other.cell(), last.cell())) {
                return Optional.of(format("the {} repeats", words.digit(last.digit())));
            }
        }
        int taken = Wording.digitsOf(chosen);
        return excluders.stream()
                .filter(cell -> (words.position().candidates(cell) & ~taken) == 0)
                .map(cell -> format("nothing is left for {}", words.cell(cell)))
                .findFirst();
    }
}
