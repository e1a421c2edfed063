package dev.ninefold.messaging.connection;

import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.kafka.clients.ApiVersions;
import org.apache.kafka.clients.ClientResponse;
import org.apache.kafka.clients.ClientUtils;
import org.apache.kafka.clients.DefaultHostResolver;
import org.apache.kafka.clients.ManualMetadataUpdater;
import org.apache.kafka.clients.NetworkClient;
import org.apache.kafka.clients.NetworkClientUtils;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.message.DescribeLogDirsRequestData;
import org.apache.kafka.common.message.DescribeLogDirsResponseData;
import org.apache.kafka.common.metrics.Metrics;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.common.requests.DescribeLogDirsRequest;
import org.apache.kafka.common.requests.DescribeLogDirsResponse;
import org.apache.kafka.common.utils.LogContext;
import org.apache.kafka.common.utils.Time;

/**
 * Asks brokers how much of their disks is free. {@code Admin.describeLogDirs} always has them list every partition of
 * the cluster too, so this sends the same request itself, with an empty list of topics. One thread may use it.
 */
public final class BrokerDisks {
    /** What the brokers said about their free disk space. */
    public sealed interface FreeSpace {
        /** The bytes that are free on the fullest disk. */
        record Known(long bytes) implements FreeSpace {}

        /** A broker answered, but gave no figure. */
        record Unknown(String reason) implements FreeSpace {}
    }

    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    private final NetworkClient client;

    BrokerDisks(Map<String, Object> connection) {
        client = ClientUtils.createNetworkClient(
                new AdminClientConfig(connection),
                "ninefold-disks",
                new Metrics(),
                "disks",
                new LogContext(),
                new ApiVersions(),
                Time.SYSTEM,
                1,
                (int) TIMEOUT.toMillis(),
                new ManualMetadataUpdater(),
                new DefaultHostResolver());
    }

    /**
     * Throws {@link KafkaUnavailableException} unless every broker answers, since one that does not may be the fullest.
     */
    public FreeSpace ask(Collection<Node> brokers) {
        if (brokers.isEmpty()) {
            throw new KafkaUnavailableException(null);
        }
        try {
            return freeSpaceOf(brokers.stream().map(this::ask).toList());
        } catch (KafkaUnavailableException e) {
            return new FreeSpace.Unknown(e.refusal());
        }
    }

    private DescribeLogDirsResponseData ask(Node broker) {
        try {
            if (!NetworkClientUtils.awaitReady(client, broker, Time.SYSTEM, TIMEOUT.toMillis())) {
                throw new KafkaUnavailableException(null);
            }
            ClientResponse response = NetworkClientUtils.sendAndReceive(
                    client,
                    client.newClientRequest(broker.idString(), request(), Time.SYSTEM.milliseconds(), true),
                    Time.SYSTEM);
            return ((DescribeLogDirsResponse) response.responseBody()).data();
        } catch (IOException | KafkaException e) {
            throw new KafkaUnavailableException(e);
        }
    }

    /** A request with an empty list of topics. A null list would mean all topics. */
    static DescribeLogDirsRequest.Builder request() {
        return new DescribeLogDirsRequest.Builder(new DescribeLogDirsRequestData());
    }

    static FreeSpace freeSpaceOf(List<DescribeLogDirsResponseData> replies) {
        long least = Long.MAX_VALUE;
        for (DescribeLogDirsResponseData reply : replies) {
            Errors error = Errors.forCode(reply.errorCode());
            if (error != Errors.NONE) {
                return new FreeSpace.Unknown(
                        error == Errors.CLUSTER_AUTHORIZATION_FAILED
                                ? "Ninefold lacks Describe on the cluster"
                                : error.message());
            }
            // A log directory that has failed reports -1, and so does a broker older than Kafka 3.3.
            OptionalLong free = reply.results().stream()
                    .mapToLong(DescribeLogDirsResponseData.DescribeLogDirsResult::usableBytes)
                    .filter(bytes -> bytes >= 0)
                    .min();
            if (free.isEmpty()) {
                return new FreeSpace.Unknown("a broker's answer has no figure");
            }
            least = Math.min(least, free.getAsLong());
        }
        return new FreeSpace.Known(least);
    }
}
