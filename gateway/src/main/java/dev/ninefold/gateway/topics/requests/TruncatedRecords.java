package dev.ninefold.gateway.topics.requests;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.record.DefaultRecord;
import org.apache.kafka.common.record.DefaultRecordBatch;
import org.apache.kafka.common.record.Record;
import org.apache.kafka.common.record.TimestampType;
import org.apache.kafka.common.utils.BufferSupplier;
import org.apache.kafka.common.utils.ByteBufferOutputStream;
import org.apache.kafka.common.utils.ByteUtils;
import org.apache.kafka.common.utils.CloseableIterator;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks the records of a batch in bounded memory. Of a key, a value or headers that are over their limit in
 * {@link PendingMessage}, it keeps only enough to show that, and skips the rest.
 */
final class TruncatedRecords implements CloseableIterator<Record> {
    /** Ninefold's own headers on a forwarded reply do not count against the limit, so there is room for them too. */
    private static final int MAX_HEADER_BYTES = 2 * PendingMessage.MAX_ADDRESS;

    private static final Header TOO_MANY_HEADERS = new RecordHeader("", new byte[PendingMessage.MAX_ADDRESS + 1]);

    private final DefaultRecordBatch batch;
    private final InputStream in;
    private int left;

    TruncatedRecords(DefaultRecordBatch batch, BufferSupplier buffers) {
        this.batch = batch;
        in = batch.recordInputStream(buffers);
        left = batch.countOrNull();
    }

    @Override
    public boolean hasNext() {
        return left > 0;
    }

    @Override
    public Record next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        left--;
        try {
            return read();
        } catch (IOException e) {
            throw new KafkaException("cannot unpack the batch at offset " + batch.baseOffset(), e);
        }
    }

    private Record read() throws IOException {
        // Skips the stated size, which a broker does not check in a compressed batch, and the unused attributes.
        ByteUtils.readVarint(in);
        in.skipNBytes(1);
        long timestampDelta = ByteUtils.readVarlong(in);
        int offsetDelta = ByteUtils.readVarint(in);
        ByteBuffer key = wrap(field(PendingMessage.MAX_ADDRESS + 1));
        ByteBuffer value = wrap(field(PendingMessage.MAX_VALUE + 1));
        Header[] headers = headers();

        ByteBufferOutputStream record =
                new ByteBufferOutputStream(DefaultRecord.sizeInBytes(offsetDelta, timestampDelta, key, value, headers));
        DefaultRecord.writeTo(new DataOutputStream(record), offsetDelta, timestampDelta, key, value, headers);
        return DefaultRecord.readFrom(
                record.buffer().flip(),
                batch.baseOffset(),
                batch.baseTimestamp(),
                batch.baseSequence(),
                batch.timestampType() == TimestampType.LOG_APPEND_TIME ? batch.maxTimestamp() : null);
    }

    private Header[] headers() throws IOException {
        List<Header> headers = new ArrayList<>();
        int room = MAX_HEADER_BYTES;
        for (int count = ByteUtils.readVarint(in); count > 0; count--) {
            byte[] name = field(room);
            byte[] value = field(room);
            // An empty header takes room too.
            room = Math.max(0, room - Long.BYTES - length(name) - length(value));
            if (room > 0 && name != null) {
                headers.add(new RecordHeader(new String(name, StandardCharsets.UTF_8), value));
            }
        }
        return room > 0 ? headers.toArray(Header[]::new) : new Header[] {TOO_MANY_HEADERS};
    }

    /** Reads past a length and that many bytes, and returns the first of them. A negative length means null. */
    private byte @Nullable [] field(int most) throws IOException {
        int length = ByteUtils.readVarint(in);
        if (length < 0) {
            return null;
        }
        byte[] start = new byte[Math.min(length, most)];
        in.skipNBytes(length - in.readNBytes(start, 0, start.length));
        return start;
    }

    private static int length(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes.length;
    }

    private static @Nullable ByteBuffer wrap(byte @Nullable [] bytes) {
        return bytes == null ? null : ByteBuffer.wrap(bytes);
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw new KafkaException(e);
        }
    }
}
