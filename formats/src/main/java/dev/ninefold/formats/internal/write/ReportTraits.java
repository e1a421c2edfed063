package dev.ninefold.formats.internal.write;

import dev.ninefold.formats.internal.fields.EarlierRunFields;
import dev.ninefold.formats.internal.fields.FieldGroup;
import dev.ninefold.formats.record.Report;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What the writers need to know about each {@link Report}. A new report gets its case in {@link #describe}.
 *
 * @param gridRole which grid stands for a result in a format that draws one
 * @param usualNames the task's fields that a table always has columns for, and whose names no other field may take
 * @param recomputed the groups of fields that the task works out again, besides the status and the error
 */
public record ReportTraits(GridRole gridRole, List<String> usualNames, Set<FieldGroup> recomputed) {
    /** The grid that stands for a result. */
    public enum GridRole {
        /** None: the result is words. A text format shows those alone, and a page shows them with the puzzle. */
        WORDS,
        /** The puzzle as it was given. */
        PUZZLE,
        /** The puzzle, filled in with the answer. */
        SOLVED,
        /** The answer, as a puzzle in its own right. */
        REWRITTEN
    }

    private static final Map<Report, ReportTraits> ALL = new EnumMap<>(Report.class);

    static {
        for (Report report : Report.values()) {
            ALL.put(report, describe(report));
        }
    }

    public static ReportTraits of(Report report) {
        return Objects.requireNonNull(ALL.get(report));
    }

    private static ReportTraits describe(Report report) {
        return switch (report) {
            case SOLUTION ->
                traits(GridRole.SOLVED, "solution", FieldGroup.SOLUTION, FieldGroup.ORDINAL, FieldGroup.GUESSES);
            case REGEX -> traits(GridRole.WORDS, "regex subject", FieldGroup.REGEX);
            case COUNT -> traits(GridRole.WORDS, "count exact", FieldGroup.COUNT, FieldGroup.ESTIMATE);
            case CHECK ->
                traits(
                        GridRole.WORDS,
                        "clues symmetry minimal spare conflicts suspects ambiguous swaps additions text",
                        FieldGroup.CHECK,
                        FieldGroup.CLUES);
            case GRADE ->
                traits(
                        GridRole.PUZZLE,
                        "rating pearl diamond level hardest techniques effort clues scale",
                        FieldGroup.GRADE,
                        FieldGroup.CLUES);
            case MARKING -> traits(GridRole.WORDS, "correct cells_right blanks fault", FieldGroup.MARKING);
            case PUZZLE -> traits(GridRole.PUZZLE, "");
            case EXPLANATION, HINT, OPEN_STEPS ->
                traits(GridRole.WORDS, "mistakes solved start_candidates steps", FieldGroup.STEPS);
            case GAME -> traits(GridRole.PUZZLE, "", FieldGroup.STEPS);
            case REWRITE -> traits(GridRole.REWRITTEN, "result result_regions", FieldGroup.FORM);
        };
    }

    /** Takes the names that follow {@code status} and {@code error}, with spaces between them. */
    private static ReportTraits traits(GridRole gridRole, String names, FieldGroup... recomputed) {
        List<String> usualNames = new ArrayList<>(FieldGroup.STATUS.names());
        if (!names.isEmpty()) {
            usualNames.addAll(List.of(names.split(" ", -1)));
        }
        return new ReportTraits(gridRole, List.copyOf(usualNames), Set.of(recomputed));
    }

    /**
     * Whether the task works a group out again, so that an earlier run's is void even where the task fails. The status
     * and the error are always written anew, if only as {@link EarlierRunFields#statusFields} repeats them.
     */
    public boolean recomputes(FieldGroup group) {
        return group == FieldGroup.STATUS || group == FieldGroup.CAVEAT || recomputed.contains(group);
    }

    /** Whether the answer is a new puzzle, and not a solution. */
    public boolean rewritesPuzzle() {
        return gridRole == GridRole.REWRITTEN;
    }

    /** The field under which a result's answer is written. */
    public String answerName() {
        return rewritesPuzzle() ? "result" : "solution";
    }
}
