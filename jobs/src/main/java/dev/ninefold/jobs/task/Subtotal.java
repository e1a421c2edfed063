package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.solve.Count;
import dev.ninefold.solve.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The count of one part of a split puzzle. It travels as a result, and holds all that is needed to merge the parts into
 * the puzzle's record.
 *
 * @param part numbered from 0
 */
public record Subtotal(int part, int parts, long solutions, boolean gaveUp, long limit, long maxSteps) {
    private static final String KEY = "subtotal";

    /** The subtotal that a result carries, or null for a result that is a whole record. */
    public static @Nullable Subtotal in(Result result) {
        if (result.fields().isEmpty() || !(result.fields().values().get(KEY) instanceof Fields fields)) {
            return null;
        }
        return new Subtotal(
                (int) whole(fields, "part"),
                (int) whole(fields, "parts"),
                whole(fields, "solutions"),
                fields.flag("gave_up"),
                whole(fields, "limit"),
                whole(fields, "max_steps"));
    }

    private static long whole(Fields fields, String name) {
        return ((Value.Whole) fields.get(name).orElseThrow()).value();
    }

    public Result toResult(Entry entry) {
        Fields fields = Fields.builder()
                .put("part", part)
                .put("parts", parts)
                .put("solutions", solutions)
                .put("gave_up", gaveUp)
                .put("limit", limit)
                .put("max_steps", maxSteps)
                .build();
        return new Result(
                entry, null, null, null, Fields.builder().put(KEY, fields).build());
    }

    /** Whether this part is the one at which the puzzle's record stands in the output. */
    public boolean isLast() {
        return part == parts - 1;
    }

    /** This part and the next as one, which stands at the later part's place. */
    public Subtotal plus(Subtotal next) {
        long sum = solutions + Math.min(next.solutions, limit - solutions);
        return new Subtotal(next.part, parts, sum, gaveUp || next.gaveUp, limit, maxSteps);
    }

    /** The count that parts make together, in any order. Reaching the limit is an answer even if a part gave up. */
    public static Count total(List<Subtotal> subtotals) {
        long limit = subtotals.getFirst().limit;
        long sum = 0;
        boolean gaveUp = false;
        for (Subtotal subtotal : subtotals) {
            sum += Math.min(subtotal.solutions, limit - sum);
            gaveUp |= subtotal.gaveUp;
        }
        if (sum == limit) {
            return new Count(Status.MULTIPLE, limit, false);
        }
        Status status = gaveUp ? Status.LIMIT : sum == 0 ? Status.NONE : sum == 1 ? Status.UNIQUE : Status.MULTIPLE;
        return new Count(status, sum, !gaveUp);
    }

    /** The record of a puzzle, from all of its parts. */
    public static Result merged(Entry entry, List<Subtotal> subtotals) {
        Content.Puzzle puzzle = (Content.Puzzle) entry.content();
        return CountRecords.of(entry, puzzle.givens(), total(subtotals), subtotals.getFirst().maxSteps);
    }
}
