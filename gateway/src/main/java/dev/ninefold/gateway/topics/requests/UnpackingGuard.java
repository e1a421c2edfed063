package dev.ninefold.gateway.topics.requests;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import java.util.stream.StreamSupport;
import org.apache.kafka.clients.ClientRequest;
import org.apache.kafka.clients.ClientResponse;
import org.apache.kafka.clients.KafkaClient;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.message.FetchResponseData;
import org.apache.kafka.common.record.DefaultRecordBatch;
import org.apache.kafka.common.record.RecordBatch;
import org.apache.kafka.common.record.Records;
import org.apache.kafka.common.requests.FetchResponse;
import org.apache.kafka.common.utils.BufferSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a consumer unpack what it fetches with {@link TruncatedRecords}.
 *
 * <p>Kafka's client allocates a record's whole unpacked size before a deserializer sees it, so one small compressed
 * record could end every process that reads it. It has no setting or hook against that, and a topic with
 * {@code compression.type=uncompressed} makes the broker allocate as much instead. So this reaches into the consumer's
 * private fields. If a release of Kafka moves them, the gateway fails to start.
 */
final class UnpackingGuard {
    private UnpackingGuard() {}

    /** Call it before the consumer's first use. */
    static void install(Consumer<?, ?> consumer) {
        try {
            Object delegate = field(consumer, "delegate").get(consumer);
            Object network = field(delegate, "client").get(delegate);
            Field client = field(network, "client");
            client.set(network, guarded((KafkaClient) client.get(network)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot limit what this release of Kafka's client unpacks", e);
        }
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static KafkaClient guarded(KafkaClient client) {
        return overriding(KafkaClient.class, client, "send", arguments -> {
            client.send(guarded((ClientRequest) arguments[0], client), (long) arguments[1]);
            return null;
        });
    }

    private static ClientRequest guarded(ClientRequest request, KafkaClient client) {
        return client.newClientRequest(
                request.destination(),
                request.requestBuilder(),
                request.createdTimeMs(),
                request.expectResponse(),
                request.requestTimeoutMs(),
                response -> {
                    guard(response);
                    request.callback().onComplete(response);
                });
    }

    /** Unpacks nothing yet: it runs under the lock that the group's heartbeats need. */
    private static void guard(ClientResponse response) {
        if (response.responseBody() instanceof FetchResponse fetched) {
            for (FetchResponseData.FetchableTopicResponse topic : fetched.data().responses()) {
                for (FetchResponseData.PartitionData partition : topic.partitions()) {
                    partition.setRecords(guarded(FetchResponse.recordsOrFail(partition)));
                }
            }
        }
    }

    private static Records guarded(Records records) {
        Iterable<RecordBatch> batches =
                () -> StreamSupport.stream(records.batches().spliterator(), false)
                        .map(UnpackingGuard::guarded)
                        .iterator();
        return overriding(Records.class, records, "batches", _ -> batches);
    }

    /** Brokers from Kafka 3.0 on store no other kind of batch. */
    private static RecordBatch guarded(RecordBatch batch) {
        return batch instanceof DefaultRecordBatch current
                ? overriding(
                        RecordBatch.class,
                        batch,
                        "streamingIterator",
                        arguments -> new TruncatedRecords(current, (BufferSupplier) arguments[0]))
                : batch;
    }

    /** The target, with one method replaced by a function of its arguments. */
    private static <T> T overriding(
            Class<T> type, T target, String name, Function<Object[], @Nullable Object> replacement) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (_, method, arguments) -> {
                    try {
                        return method.getName().equals(name)
                                ? replacement.apply(arguments)
                                : method.invoke(target, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }
}
