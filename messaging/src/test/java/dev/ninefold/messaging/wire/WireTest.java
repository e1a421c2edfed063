package dev.ninefold.messaging.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import dev.ninefold.solve.Status;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WireTest {
    private static final Instant TIME = Instant.ofEpochMilli(0x0102030405L);
    private static final Request REQUEST = new Request(Operation.COUNT, new Options(Map.of("limit", "9")));
    private static final Entry ENTRY = Entry.of(1, Grid.parse(Layout.of(Shape.of(new Box(2, 2))), "1......2.4....3."));

    private static final String TIME_BYTES = " 0000000102030405 ";
    private static final String REQUEST_BYTES = " 0005 636f756e74 00000001 0005 6c696d6974 0001 39 ";
    private static final String ENTRY_BYTES =
            "01010000000000000001000000000000000001000000000202ffffffff1000000204000030ff";
    private static final String RECEIPT_BYTES =
            " 00000007 00000002 00000001 0000000000000063 0000000000000005 0000000000000004"
                    + " 00000001 0006 554e49515545 0000000000000004 01" + TIME_BYTES;

    /** Users' topics hold these bytes. Never change a line: add a version. */
    static Stream<Arguments> version1() {
        Map<Status, Long> tallies = Map.of(Status.UNIQUE, 4L);
        return Stream.of(
                Arguments.of(
                        new Note.Work(7, REQUEST, new Chunk.Puzzles(List.of(ENTRY))),
                        "01 00000007" + REQUEST_BYTES + "01" + ENTRY_BYTES),
                Arguments.of(
                        new Note.Work(7, REQUEST, new Chunk.Part(ENTRY, 2, 3)),
                        "01 00000007" + REQUEST_BYTES + "03 00000002 00000003" + ENTRY_BYTES),
                Arguments.of(
                        new Note.Question(REQUEST, new Chunk.Draws(1, 2)),
                        "02" + REQUEST_BYTES + "02 0000000000000001 0000000000000002"),
                Arguments.of(new Note.Answer(null), "03 00"),
                Arguments.of(new Note.Answer(new Bytes(new byte[] {9})), "03 01 09"),
                Arguments.of(new Note.Piece(new Bytes(new byte[] {9})), "04 09"),
                Arguments.of(new Note.Stop(7), "05 00000007"),
                Arguments.of(
                        new Note.Accepted(REQUEST, "a", "b", "c", 1, 2, 3, TIME, TIME),
                        "06" + REQUEST_BYTES + "000161 000162 000163 00000001 00000002 0000000000000003" + TIME_BYTES
                                + TIME_BYTES),
                Arguments.of(new Note.Receipt(7, 2, List.of(99L), 5, 4, tallies, true, TIME), "07" + RECEIPT_BYTES),
                Arguments.of(new Note.Uploading(), "0b"),
                Arguments.of(new Note.Cancelled(TIME), "08" + TIME_BYTES),
                Arguments.of(new Note.Failed("é", TIME), "09 0002 c3a9" + TIME_BYTES),
                Arguments.of(
                        new Note.Receipt(
                                7, 2, List.of(99L), 5, 4, tallies, true, TIME, new Subtotal(1, 2, 3, false, 4, 5)),
                        "0a" + RECEIPT_BYTES
                                + "00000001 00000002 0000000000000003 00 0000000000000004 0000000000000005"));
    }

    private static byte[] record(String body) {
        return HexFormat.of().parseHex("4e4601" + body.replace(" ", ""));
    }

    @ParameterizedTest
    @MethodSource("version1")
    void keepsTheBytesOfVersion1(Note note, String body) throws WireException {
        assertThat(HexFormat.of().formatHex(Wire.encode(note)))
                .isEqualTo(HexFormat.of().formatHex(record(body)));
        assertThat(Wire.decode(record(body), Note.class)).isEqualTo(note);
    }

    @ParameterizedTest
    @MethodSource("version1")
    void aDamagedRecordIsReadOrRefusedButNeverCrashes(Note note, String body) {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 500; trial++) {
            byte[] bytes = record(body);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                Wire.decode(
                        random.nextBoolean() ? bytes : Arrays.copyOf(bytes, random.nextInt(bytes.length)),
                        note.getClass());
            } catch (WireException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void tellsANewerVersionFromGarbage() {
        assertThatThrownBy(() -> Wire.decode(HexFormat.of().parseHex("4e460205"), Note.class))
                .isInstanceOfSatisfying(
                        WireException.class, e -> assertThat(e.isNewer()).isTrue());
        assertThatThrownBy(() -> Wire.decode(HexFormat.of().parseHex("7b7d0205"), Note.class))
                .isInstanceOfSatisfying(
                        WireException.class, e -> assertThat(e.isNewer()).isFalse());
    }
}
