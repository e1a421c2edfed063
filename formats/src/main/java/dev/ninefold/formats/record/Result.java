package dev.ninefold.formats.record;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Status;
import org.jspecify.annotations.Nullable;

/**
 * One record of a job's output, from which any format can be made.
 *
 * @param status absent where a task succeeded without judging the puzzle
 * @param error the place and cause of {@link Status#INVALID} or {@link Status#LIMIT}
 * @param answer the grid that the task made: a solution, or a rewritten puzzle
 * @param fields whatever else the task computed
 */
public record Result(
        Entry entry,
        @Nullable Status status,
        @Nullable String error,
        @Nullable Grid answer,
        Fields fields) {
    /** A puzzle that is unreadable or whose givens clash. The error names the entry's line before the cause. */
    public static Result invalid(Entry entry, String cause) {
        return new Result(entry, Status.INVALID, entry.locate(cause), null, Fields.NONE);
    }

    /** As {@link #invalid}, for {@link Status#LIMIT}. */
    public static Result gaveUp(Entry entry, String cause) {
        return new Result(entry, Status.LIMIT, entry.locate(cause), null, Fields.NONE);
    }
}
