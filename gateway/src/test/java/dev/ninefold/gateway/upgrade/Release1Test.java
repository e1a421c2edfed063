package dev.ninefold.gateway.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.wire.WireException;
import dev.ninefold.solve.Status;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class Release1Test {
    private static final Instant TIME = Instant.ofEpochMilli(0x0102030405L);
    private static final Request REQUEST = new Request(Operation.COUNT, new Options(Map.of("limit", "9")));
    private static final Entry ENTRY = Entry.of(1, Grid.parse(Layout.of(Shape.of(new Box(2, 2))), "1......2.4....3."));
    private static final String TIME_BYTES = " 0000000102030405 ";
    private static final String REQUEST_BYTES = " 0005 636f756e74 00000001 0005 6c696d6974 0001 39 ";
    private static final String ENTRY_BYTES =
            "01010000000000000001000000000000000001000000000202ffffffff1000000204000030ff";
    private static final String DONE_BYTES =
            " 00000007 00000002 00000001 0000000000000063 0000000000000005 0000000000000004"
                    + " 00000001 0006 554e49515545 0000000000000004 01" + TIME_BYTES;

    /** Users' topics hold these bytes. Never change a line. */
    static Stream<Arguments> records() {
        Release1Records.ChunkDone done =
                new Release1Records.ChunkDone(7, 2, List.of(99L), 5, 4, Map.of(Status.UNIQUE, 4L), true, TIME);
        return Stream.of(
                Arguments.of(
                        new Release1Records.Work(7, REQUEST, new Chunk.Puzzles(List.of(ENTRY))),
                        "01 00000007" + REQUEST_BYTES + "01" + ENTRY_BYTES),
                Arguments.of(
                        new Release1Records.Work(7, REQUEST, new Chunk.Part(ENTRY, 2, 3)),
                        "01 00000007" + REQUEST_BYTES + "03 00000002 00000003" + ENTRY_BYTES),
                Arguments.of(
                        new Release1Records.Work(7, REQUEST, new Chunk.Range(1, 2)),
                        "01 00000007" + REQUEST_BYTES + "02 0000000000000001 0000000000000002"),
                Arguments.of(new Release1Records.Piece(new Payload(new byte[] {9})), "04 09"),
                Arguments.of(
                        new Release1Records.Accepted(REQUEST, "a", "b", "c", 1, 2, 3, TIME, TIME),
                        "06" + REQUEST_BYTES + "000161 000162 000163 00000001 00000002 0000000000000003" + TIME_BYTES
                                + TIME_BYTES),
                Arguments.of(done, "07" + DONE_BYTES),
                Arguments.of(new Release1Records.Cancelled(TIME), "08" + TIME_BYTES),
                Arguments.of(new Release1Records.Failed("é", TIME), "09 0002 c3a9" + TIME_BYTES),
                Arguments.of(
                        new Release1Records.PartDone(done, new Subtotal(1, 2, 3, false, 4, 5)),
                        "0a" + DONE_BYTES + "00000001 00000002 0000000000000003 00 0000000000000004 0000000000000005"),
                Arguments.of(new Release1Records.Uploading(), "0b"));
    }

    @ParameterizedTest
    @MethodSource("records")
    void readsTheBytesOfVersion1(Object value, String body) throws WireException {
        byte[] record = HexFormat.of().parseHex("4e4601" + body.replace(" ", ""));
        assertThat(Release1Records.FORMAT.decode(record, Object.class)).isEqualTo(value);
    }

    private static Release1Job after(Object... facts) {
        Release1Job job = new Release1Job("id");
        List.of(facts).forEach(fact -> job.apply(fact, 0));
        return job;
    }

    private static Release1Records.ChunkDone done(int number, boolean isLast) {
        return new Release1Records.ChunkDone(number, 0, List.of(), 1, 1, Map.of(), isLast, TIME);
    }

    @Test
    void theFirstFactThatEndsAJobStands() {
        Release1Records.Accepted accepted = new Release1Records.Accepted(REQUEST, "", "", "", 0, 3, 3, TIME, TIME);
        assertThat(after(done(2, false), accepted, done(0, false)).ending).isNull();
        Release1Job cancelled =
                after(done(2, false), accepted, done(0, false), new Release1Records.Cancelled(TIME), done(1, false));
        assertThat(cancelled.ending).isEqualTo(JobFact.Ending.CANCELLED);
        assertThat(cancelled.results).hasSize(1);
        Release1Job cutShort = after(
                accepted, done(2, false), done(1, true), done(0, false), new Release1Records.Failed("late", TIME));
        assertThat(cutShort.ending).isEqualTo(JobFact.Ending.DONE);
        assertThat(cutShort.results).hasSize(2);
    }
}
