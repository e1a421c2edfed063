package dev.ninefold.messaging.store;

import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.JobData;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.function.IntSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Gives access to each job's records in the data topic. */
@Singleton
public final class DataTopic implements AutoCloseable {
    private final Publisher publisher;
    private final RecordFetcher fetcher;
    private final IntSupplier partitions;

    @Inject
    DataTopic(Publisher publisher, KafkaConnection kafka) {
        this(publisher, new RecordFetcher(kafka.clients()::reader), () -> kafka.partitions(Topic.DATA));
    }

    public DataTopic(Publisher publisher, RecordFetcher fetcher, IntSupplier partitions) {
        this.publisher = publisher;
        this.fetcher = fetcher;
        this.partitions = partitions;
    }

    /** The partition for a new job. The job must remember it, since partitions may be added. */
    public int partitionFor(String job) {
        return Math.floorMod(job.hashCode(), partitions.getAsInt());
    }

    public JobStore of(String job, int partition) {
        return new JobStore() {
            @Override
            public Publisher.PendingSend send(int chunk, JobData data) {
                return publisher.send(Topic.DATA, partition, new DataKey(job, chunk).newUniqueKey(), data);
            }

            @Override
            public byte[] fetch(long offset) throws DataGoneException {
                ConsumerRecord<String, byte[]> record =
                        fetcher.fetch(new TopicPartition(publisher.names().of(Topic.DATA), partition), offset);
                if (record.value() == null
                        || DataKey.parse(record.key())
                                .filter(key -> key.job().equals(job))
                                .isEmpty()) {
                    throw new DataGoneException();
                }
                return record.value();
            }
        };
    }

    @PreDestroy
    @Override
    public void close() {
        fetcher.close();
    }
}
