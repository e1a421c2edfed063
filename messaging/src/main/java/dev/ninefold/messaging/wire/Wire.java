package dev.ninefold.messaging.wire;

import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.KafkaMessage;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.SmallRequestAnswer;
import dev.ninefold.messaging.protocol.WorkerReport;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The current format of Kafka's records. It follows from the declarations of these types, and stored jobs depend on it,
 * so a change to one takes a new version and a migration.
 */
public final class Wire {
    /** The most packed results in one record. Kafka refuses records of about 1 MiB unless it is told otherwise. */
    public static final int MAX_PAYLOAD = 900_000;

    private static final int VERSION = 2;

    private static final WireFormat FORMAT = new WireFormat(
            VERSION,
            Map.ofEntries(
                    Map.entry(1, JobFact.Uploading.class),
                    Map.entry(2, JobFact.Accepted.class),
                    Map.entry(3, JobFact.Advanced.class),
                    Map.entry(4, JobFact.Ended.class),
                    Map.entry(5, JobFact.Erased.class),
                    Map.entry(6, JobFact.Migrated.class),
                    Map.entry(7, JobData.Input.class),
                    Map.entry(8, JobData.Piece.class),
                    Map.entry(9, JobData.PieceList.class),
                    Map.entry(10, JobData.IndexPage.class),
                    Map.entry(11, Instruction.Ticket.class),
                    Map.entry(12, Instruction.Withdrawal.class),
                    Map.entry(13, Instruction.SmallRequest.class),
                    Map.entry(14, SmallRequestAnswer.Results.class),
                    Map.entry(15, SmallRequestAnswer.Declined.class),
                    Map.entry(16, SmallRequestAnswer.Refused.class),
                    Map.entry(17, Receipt.class),
                    Map.entry(18, WorkerReport.class),
                    Map.entry(19, JobFact.Callback.class),
                    Map.entry(20, JobFact.Replies.class),
                    Map.entry(21, JobFact.Announced.class),
                    Map.entry(22, JobFact.Traced.class)));

    private Wire() {}

    public static byte[] encode(KafkaMessage message) {
        return FORMAT.encode(message);
    }

    /** Reads a message that should be of the given type. */
    public static <T extends KafkaMessage> T decode(byte @Nullable [] bytes, Class<T> type) throws WireException {
        return FORMAT.decode(bytes, type);
    }
}
