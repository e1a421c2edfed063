package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Status;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts results, and puzzles by status. A puzzle with several results counts once, under the status of the last. */
public final class ResultCounts {
    private static final Status[] STATUSES = Status.values();

    private final long[] byStatus = new long[STATUSES.length];
    private final boolean severalEach;
    private long records;
    private long puzzles;
    private long lastIndex = -1;
    private @Nullable Status lastStatus;
    private @Nullable Subtotal subtotal;

    /** Takes the task whose results these are. */
    public ResultCounts(Task task) {
        severalEach = task.mostRecordsEach() > 1;
    }

    /** A part of a count adds no puzzle, and only the last adds a record. */
    public void add(Result result) {
        subtotal = Subtotal.in(result);
        if (subtotal != null) {
            records += subtotal.isLast() ? 1 : 0;
            return;
        }
        records++;
        // The index alone does not tell: in a chunk of several requests, each numbers its puzzles from 1.
        if (severalEach && result.entry().index() == lastIndex) {
            adjust(lastStatus, -1);
        } else {
            puzzles++;
        }
        lastIndex = result.entry().index();
        lastStatus = result.status();
        adjust(lastStatus, 1);
    }

    public void addAll(PlainSolutions results) {
        records += results.size();
        puzzles += results.size();
        adjust(Status.UNIQUE, results.size());
    }

    @SuppressWarnings("EnumOrdinal") // This runs for every result, and the ordinals never leave the class.
    private void adjust(@Nullable Status status, int change) {
        if (status != null) {
            byStatus[status.ordinal()] += change;
        }
    }

    /** The latest result's subtotal, if it was a part of a count. */
    public @Nullable Subtotal subtotal() {
        return subtotal;
    }

    public long records() {
        return records;
    }

    public long puzzles() {
        return puzzles;
    }

    /** The statuses that occurred. */
    public Map<Status, Long> byStatus() {
        Map<Status, Long> counts = new LinkedHashMap<>();
        for (int i = 0; i < byStatus.length; i++) {
            if (byStatus[i] > 0) {
                counts.put(STATUSES[i], byStatus[i]);
            }
        }
        return counts;
    }
}
