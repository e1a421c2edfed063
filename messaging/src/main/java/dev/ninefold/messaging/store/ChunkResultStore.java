package dev.ninefold.messaging.store;

import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.Payload;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;

/** Stores the packed results of one chunk, and reads them back. */
public final class ChunkResultStore {
    private final JobStore store;
    private final int chunk;
    private final List<Long> offsets = new ArrayList<>();
    private long bytes;

    public ChunkResultStore(JobStore store, int chunk) {
        this.store = store;
        this.chunk = chunk;
    }

    /** Stores the next piece. If that throws, it may be tried again. */
    public void add(Payload piece) {
        offsets.add(store.put(chunk, new JobData.Piece(piece)));
        bytes += piece.size();
    }

    public long bytes() {
        return bytes;
    }

    /** Returns the one offset from which all the pieces can be found: that of the only piece, or of a list of them. */
    public long finish() {
        return offsets.size() == 1 ? offsets.getFirst() : store.put(chunk, new JobData.PieceList(offsets));
    }

    /** Opens the results at an offset that {@link #finish} returned. Pieces are fetched as they are read. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
    public static InputStream open(JobStore store, long offset) throws IOException {
        JobData head = store.get(offset, JobData.class);
        if (head instanceof JobData.Piece(Payload whole)) {
            return whole.open();
        } else if (!(head instanceof JobData.PieceList)) {
            throw new DataGoneException();
        }
        Iterator<Long> pieces = ((JobData.PieceList) head).offsets().iterator();
        return new SequenceInputStream(new Enumeration<InputStream>() {
            @Override
            public boolean hasMoreElements() {
                return pieces.hasNext();
            }

            @Override
            public InputStream nextElement() {
                try {
                    return store.get(pieces.next(), JobData.Piece.class).bytes().open();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
    }
}
