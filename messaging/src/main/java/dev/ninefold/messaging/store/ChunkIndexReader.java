package dev.ninefold.messaging.store;

import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;

/**
 * Finds chunks in a job's {@link ChunkIndex}. It caches the pages of the last look-up, so reading in order fetches each
 * page once.
 */
public final class ChunkIndexReader {
    private final JobStore store;
    private Map<Long, ChunkIndex> path = Map.of();

    public ChunkIndexReader(JobStore store) {
        this.store = store;
    }

    /** The node of one chunk, counted from 0. */
    public ChunkIndex.Node chunk(ChunkIndex root, int number) throws IOException {
        return find(root, number, 0);
    }

    /**
     * The largest node that begins at chunk {@code number} and has fewer than {@code records} records or, if there is
     * none, that chunk's own node. This lets a reader skip records without fetching them.
     */
    public ChunkIndex.Node find(ChunkIndex root, int number, long records) throws IOException {
        Map<Long, ChunkIndex> visited = new HashMap<>();
        Iterator<ChunkIndex.Node> nodes = root.nodes().iterator();
        while (nodes.hasNext()) {
            ChunkIndex.Node node = nodes.next();
            if (number >= node.chunks()) {
                number -= node.chunks();
            } else if (!node.isPage() || (number == 0 && node.records() < records)) {
                path = visited;
                return node;
            } else {
                ChunkIndex known = path.get(node.offset());
                ChunkIndex page = known != null
                        ? known
                        : store.get(node.offset(), JobData.IndexPage.class).index();
                visited.put(node.offset(), page);
                nodes = page.nodes().iterator();
            }
        }
        throw new DataGoneException();
    }
}
