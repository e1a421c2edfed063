package dev.ninefold.cli.output;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.jobs.task.solve.AnswerCheckTask;
import java.util.Locale;

/** Adds up the marks of {@code check --answer}. */
final class Accuracy {

    private long marked;
    private long missing;
    private long correct;
    private long blanks;
    private long cellsRight;

    void add(Fields marks) {
        if (marks.get("blanks").orElse(null) instanceof Value.Whole(long all)
                && marks.get("cells_right").orElse(null) instanceof Value.Whole(long right)) {
            marked++;
            missing +=
                    marks.text("fault").filter(AnswerCheckTask.MISSING::equals).isPresent() ? 1 : 0;
            correct += marks.flag("correct") ? 1 : 0;
            blanks += all;
            cellsRight += right;
        }
    }

    /** Whether there were puzzles to mark, and not one had the field. */
    boolean lacksEveryAnswer() {
        return marked > 0 && missing == marked;
    }

    /** To follow the summary; empty if nothing was marked. */
    String summary() {
        return marked == 0
                ? ""
                : String.format(
                        Locale.ROOT,
                        "; %,d of %,d correct (%.1f%%), with %.1f%% of the blanks right%s",
                        correct,
                        marked,
                        percent(correct, marked),
                        percent(cellsRight, blanks),
                        missing == 0 ? "" : String.format(Locale.ROOT, "; %,d had no answer", missing));
    }

    /** Rounded down, so that only all is 100. */
    private static double percent(long part, long whole) {
        return whole == 0 ? 100 : Math.floorDiv(1000 * part, whole) / 10.0;
    }
}
