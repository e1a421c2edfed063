package dev.ninefold.messaging.protocol;

import java.util.ArrayList;
import java.util.List;

/**
 * The offsets of a job's chunks in its partition. This is the root of a tree whose other pages are stored in Kafka too,
 * so it stays small however many chunks there are.
 */
public record ChunkIndex(List<Node> nodes) {
    public static final ChunkIndex EMPTY = new ChunkIndex(List.of());

    /** Points at the record of one chunk or, if it covers several chunks, at a {@link JobData.IndexPage}. */
    public record Node(long offset, int chunks, long records) {
        public boolean isPage() {
            return chunks > 1;
        }
    }

    public ChunkIndex {
        nodes = List.copyOf(nodes);
    }

    /** This index with one more chunk at its end. */
    public ChunkIndex plus(long offset, long records) {
        List<Node> more = new ArrayList<>(nodes);
        more.add(new Node(offset, 1, records));
        return new ChunkIndex(more);
    }

    public int chunks() {
        return nodes.stream().mapToInt(Node::chunks).sum();
    }
}
