package dev.ninefold.messaging.store;

import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import java.util.ArrayList;
import java.util.List;

/** Keeps the root of a {@link ChunkIndex} small, by moving its nodes into pages. */
public final class ChunkIndexWriter {
    /** Nodes in a full page. A root has fewer than this many of each size. */
    static final int FAN_OUT = 32;

    /** A finished root with at most this many nodes is not worth moving into a page. */
    private static final int MAX_FINISHED_ROOT_NODES = 4;

    private ChunkIndexWriter() {}

    /** The same index, with each run of {@link #FAN_OUT} nodes of equal size replaced by a stored page. */
    public static ChunkIndex fold(ChunkIndex index, JobStore store) {
        List<ChunkIndex.Node> root = new ArrayList<>();
        for (ChunkIndex.Node node : index.nodes()) {
            root.add(node);
            // Node sizes never rise along the root, so a run's nodes are equal if its first and last are.
            while (root.size() >= FAN_OUT
                    && root.get(root.size() - FAN_OUT).chunks()
                            == root.getLast().chunks()) {
                List<ChunkIndex.Node> run = root.subList(root.size() - FAN_OUT, root.size());
                ChunkIndex.Node page = page(new ChunkIndex(run), store);
                run.clear();
                root.add(page);
            }
        }
        return new ChunkIndex(root);
    }

    /** The same index with a root of only a few nodes. No chunk may be added to it afterwards. */
    public static ChunkIndex finish(ChunkIndex index, JobStore store) {
        ChunkIndex folded = fold(index, store);
        return folded.nodes().size() <= MAX_FINISHED_ROOT_NODES ? folded : new ChunkIndex(List.of(page(folded, store)));
    }

    private static ChunkIndex.Node page(ChunkIndex index, JobStore store) {
        long records =
                index.nodes().stream().mapToLong(ChunkIndex.Node::records).sum();
        return new ChunkIndex.Node(store.put(DataKey.NO_CHUNK, new JobData.IndexPage(index)), index.chunks(), records);
    }
}
