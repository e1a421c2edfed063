package dev.ninefold.messaging.store;

import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;

/** One job's records in the data topic. They all lie in one partition, so an offset is enough to find one. */
public interface JobStore {
    /** Begins to write a record that belongs to a chunk, or to {@link DataKey#NO_CHUNK}. */
    Publisher.PendingSend send(int chunk, JobData data);

    /** The bytes of a record. */
    byte[] fetch(long offset) throws DataGoneException;

    /** Writes a record, and returns its offset once it is on disk. */
    default long put(int chunk, JobData data) {
        return send(chunk, data).confirm().offset();
    }

    default <T extends JobData> T get(long offset, Class<T> type) throws DataGoneException, WireException {
        return Wire.decode(fetch(offset), type);
    }
}
