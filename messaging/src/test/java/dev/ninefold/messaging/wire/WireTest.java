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
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.KafkaMessage;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.ReturnAddress;
import dev.ninefold.messaging.protocol.SmallRequestAnswer;
import dev.ninefold.messaging.protocol.TicketId;
import dev.ninefold.messaging.protocol.WorkUnit;
import dev.ninefold.messaging.protocol.WorkerReport;
import dev.ninefold.solve.Status;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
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
            "02010000000000000001000000000000000001000000000202ffffffff1000000204000030ff";
    private static final ChunkIndex INDEX = ChunkIndex.EMPTY.plus(1, 2);
    private static final String INDEX_BYTES = " 00000001 0000000000000001 00000001 0000000000000002 ";
    private static final JobSpec SPEC =
            new JobSpec(REQUEST, "a", TIME, 1, INDEX, Optional.of(new GenerateChunkPlan(1, 2, 3, 4)), 5, 6);
    private static final String SPEC_BYTES =
            REQUEST_BYTES + "000161" + TIME_BYTES + "00000001" + INDEX_BYTES + "01" + longs(1, 2, 3, 4, 5, 6);
    private static final Optional<Subtotal> SUBTOTAL = Optional.of(new Subtotal(1, 2, 3, false, 4, 5));
    private static final String SUBTOTAL_BYTES = " 01 00000001 00000002" + longs(3) + "00" + longs(4, 5);
    private static final Map<Status, Long> TALLIES = Map.of(Status.UNIQUE, 4L);
    private static final String TALLIES_BYTES = " 00000001 0006 554e49515545" + longs(4);
    private static final JobProgress PROGRESS =
            new JobProgress(INDEX, 1, SUBTOTAL, 2, TALLIES, 3, new JobProgress.OutOfOrder(4, 5, 6));
    private static final String PROGRESS_BYTES = INDEX_BYTES + "00000001" + SUBTOTAL_BYTES + longs(2) + TALLIES_BYTES
            + longs(3) + "00000004 00000005" + longs(6);
    private static final TicketId TICKET = new TicketId("j", new WorkUnit(1, 2, 3));
    private static final String TICKET_BYTES = " 00016a 00000001 00000002 00000003 ";

    private static String longs(long... values) {
        return LongStream.of(values).mapToObj(HexFormat.of()::toHexDigits).collect(Collectors.joining(" ", " ", " "));
    }

    /** Users' topics hold these bytes. Never change a line: add a version. */
    static Stream<Arguments> version2() {
        Payload nine = new Payload(new byte[] {9});
        return Stream.of(
                Arguments.of(new JobFact.Uploading(SPEC), "01" + SPEC_BYTES),
                Arguments.of(new JobFact.Accepted(SPEC, "b", "c"), "02" + SPEC_BYTES + "000162 000163"),
                Arguments.of(new JobFact.Advanced(PROGRESS), "03" + PROGRESS_BYTES),
                Arguments.of(
                        new JobFact.Ended(JobFact.Ending.DONE, "é", PROGRESS, TIME, TIME),
                        "04 0004 444f4e45 0002 c3a9" + PROGRESS_BYTES + TIME_BYTES + TIME_BYTES),
                Arguments.of(new JobFact.Erased("a", TIME), "05 000161" + TIME_BYTES),
                Arguments.of(new JobFact.Migrated(7), "06" + longs(7)),
                Arguments.of(new JobFact.Callback("a"), "13 000161"),
                Arguments.of(
                        new JobFact.Replies(
                                new ReturnAddress(
                                        "a",
                                        1,
                                        Optional.of("\u00ff"),
                                        List.of(new ReturnAddress.Header("b", Optional.empty()))),
                                2),
                        "14 000161 00000001 01 0002c3bf 00000001 000162 00" + longs(2)),
                Arguments.of(new JobFact.Announced(), "15"),
                Arguments.of(new JobFact.Traced("a"), "16 000161"),
                Arguments.of(new JobData.Input(new Chunk.Puzzles(List.of(ENTRY))), "07 01" + ENTRY_BYTES),
                Arguments.of(new JobData.Input(new Chunk.Splittable(ENTRY)), "07 04" + ENTRY_BYTES),
                Arguments.of(new JobData.Piece(nine), "08 09"),
                Arguments.of(new JobData.PieceList(List.of(7L)), "09 00000001" + longs(7)),
                Arguments.of(new JobData.IndexPage(INDEX), "0a" + INDEX_BYTES),
                Arguments.of(
                        new Instruction.Ticket(TICKET, "a", REQUEST, 1, 2, Optional.of(new Chunk.Range(3, 4)), 5, 6),
                        "0b" + TICKET_BYTES + "000161" + REQUEST_BYTES + "00000001" + longs(2) + "01" + longs(3, 4)
                                + "00000005" + longs(6)),
                Arguments.of(new Instruction.Withdrawal(TICKET), "0c" + TICKET_BYTES),
                Arguments.of(
                        new Instruction.SmallRequest("b", "a", REQUEST, new Chunk.Range(1, 2)),
                        "0d 000162 000161" + REQUEST_BYTES + "02" + longs(1, 2)),
                Arguments.of(new SmallRequestAnswer.Results(nine), "0e 09"),
                Arguments.of(new SmallRequestAnswer.Declined(), "0f"),
                Arguments.of(new SmallRequestAnswer.Refused("a"), "10 000161"),
                Arguments.of(
                        new Receipt(TICKET, "a", 1, new Receipt.Done(2, 3, 4, 5, TALLIES, SUBTOTAL, "b")),
                        "11" + TICKET_BYTES + "000161" + longs(1) + "0004 446f6e65" + longs(2, 3, 4, 5) + TALLIES_BYTES
                                + SUBTOTAL_BYTES + "000162"),
                Arguments.of(
                        new WorkerReport(
                                1,
                                2,
                                3,
                                List.of(Service.GRADER),
                                List.of(new WorkerReport.HeldTicket(TICKET, 4, true, 5, 6))),
                        "12 00000001 00000002 00000003 00000001 0006 475241444552 00000001" + TICKET_BYTES
                                + "00000004 01" + longs(5, 6)));
    }

    private static byte[] record(String body) {
        return HexFormat.of().parseHex("4e4602" + body.replace(" ", ""));
    }

    @ParameterizedTest
    @MethodSource("version2")
    void keepsTheBytesOfVersion2(KafkaMessage message, String body) throws WireException {
        assertThat(HexFormat.of().formatHex(Wire.encode(message)))
                .isEqualTo(HexFormat.of().formatHex(record(body)));
        assertThat(Wire.decode(record(body), KafkaMessage.class)).isEqualTo(message);
        String inPacking1 = body.replace(ENTRY_BYTES, "01" + ENTRY_BYTES.substring(2));
        assertThat(Wire.decode(record(inPacking1), KafkaMessage.class)).isEqualTo(message);
    }

    @ParameterizedTest
    @MethodSource("version2")
    void aDamagedRecordIsReadOrRefusedButNeverCrashes(KafkaMessage message, String body) {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 500; trial++) {
            byte[] bytes = record(body);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                Wire.decode(
                        random.nextBoolean() ? bytes : Arrays.copyOf(bytes, random.nextInt(bytes.length)),
                        message.getClass());
            } catch (WireException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void tellsANewerVersionFromGarbage() {
        assertThatThrownBy(() -> Wire.decode(HexFormat.of().parseHex("4e460305"), KafkaMessage.class))
                .isInstanceOfSatisfying(
                        WireException.class, e -> assertThat(e.isNewer()).isTrue());
        assertThatThrownBy(() -> Wire.decode(HexFormat.of().parseHex("7b7d0205"), KafkaMessage.class))
                .isInstanceOfSatisfying(
                        WireException.class, e -> assertThat(e.isNewer()).isFalse());
    }
}
