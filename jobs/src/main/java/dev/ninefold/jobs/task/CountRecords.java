package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Count;
import java.math.BigInteger;

/** Makes the record of a count, whether it was counted whole or in parts. */
public final class CountRecords {
    /** JSON readers keep whole numbers exact up to here. */
    private static final BigInteger LARGEST_NUMBER = BigInteger.ONE.shiftLeft(53);

    private CountRecords() {}

    public static Result of(Entry entry, Grid puzzle, Count count, long maxSteps) {
        Fields fields = Fields.builder()
                .put("count", number(BigInteger.valueOf(count.solutions())))
                .put("exact", count.exact())
                .build();
        return CommonResults.of(entry, puzzle, count.status(), maxSteps, null, fields);
    }

    /** A number of solutions, as text if a JSON reader would round it. */
    public static Value number(BigInteger count) {
        return count.compareTo(LARGEST_NUMBER) > 0
                ? new Value.Text(count.toString())
                : new Value.Whole(count.longValueExact());
    }
}
