package dev.ninefold.formats.internal.write.text;

import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.steps.StepText;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.solve.Status;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says a result in words: a failure, a grade, or the whole of a result that has no grid to show. */
public final class ResultWording {
    private ResultWording() {}

    /**
     * The text that stands for a failure or for a result that is only words.
     *
     * @param legend whether cells are named by column letter and row number
     * @return null if a grid stands for the result
     */
    public static @Nullable String of(Report report, Result result, boolean legend) {
        if (result.status() == Status.INVALID
                && !(report == Report.CHECK && result.entry().content() instanceof Content.Puzzle)) {
            return "invalid: " + SafeText.of(String.valueOf(result.error()))
                    + new StepText(report, result, legend).afterFailure();
        } else if (result.status() == Status.LIMIT && report != Report.GRADE) {
            return "limit" + new StepText(report, result, legend).afterFailure();
        }
        return switch (report) {
            case SOLUTION, GRADE, PUZZLE, GAME, REWRITE -> null;
            case REGEX -> result.fields().text("regex").orElseThrow();
            case COUNT -> count(result.fields());
            case CHECK -> check(result);
            case MARKING -> marking(result);
            case EXPLANATION, HINT, OPEN_STEPS ->
                new StepText(report, result, legend).brief().collect(Collectors.joining("\n"));
        };
    }

    /** Why a result may not be unique, or null. A list of all solutions has only those. */
    static @Nullable String caveat(Result result) {
        String caveat = UnreadParts.caveat(result);
        return caveat == null || result.fields().get("ordinal").isPresent() ? null : caveat;
    }

    private static String check(Result result) {
        String text = result.fields().text("text").orElseThrow();
        String clause = Character.toLowerCase(text.charAt(0)) + text.substring(1);
        return result.status() + ": "
                + (result.status() == Status.INVALID ? result.entry().locate(clause) : clause);
    }

    /** "correct", or "wrong (digits): 50 of 53 blanks right". */
    private static String marking(Result result) {
        Fields fields = result.fields();
        if (fields.get("correct").isEmpty()) {
            return String.valueOf(result.status());
        }
        return fields.text("fault")
                        .map(fault -> "wrong (" + fault + "): "
                                + fields.text("cells_right").orElseThrow() + " of "
                                + fields.text("blanks").orElseThrow() + " blanks right")
                        .orElse("correct")
                + (result.status() == Status.UNIQUE ? "" : " " + result.status());
    }

    private static String count(Fields fields) {
        if (fields.get("count").isPresent()) {
            return (fields.flag("exact") ? "" : ">=") + fields.text("count").orElseThrow();
        }
        return "~" + rounded(fields, "estimate") + " (95%: " + rounded(fields, "low") + " to " + rounded(fields, "high")
                + ")";
    }

    /** An estimate has five significant digits, so {@code 6.6709e21} loses nothing. */
    private static String rounded(Fields fields, String name) {
        String digits = fields.text(name).orElseThrow();
        return digits.length() < 10
                ? digits
                : digits.charAt(0) + "." + digits.substring(1, 5) + "e" + (digits.length() - 1);
    }

    /** {@code ED=7.2/1.2/1.2 fiendish}, or why there is no rating. */
    static String grade(Result result) {
        Fields fields = result.fields();
        if (fields.get("rating").isEmpty()) {
            return String.valueOf(result.status());
        }
        StringBuilder grade = new StringBuilder("ED=");
        fields.text("rating").ifPresent(grade::append);
        fields.text("pearl").ifPresent(pearl -> grade.append('/').append(pearl));
        fields.text("diamond").ifPresent(diamond -> grade.append('/').append(diamond));
        fields.text("level").ifPresent(level -> grade.append(' ').append(level));
        return grade.toString();
    }
}
