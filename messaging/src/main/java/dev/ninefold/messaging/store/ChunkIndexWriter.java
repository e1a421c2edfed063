package dev.ninefold.messaging.store;

import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import java.util.ArrayList;
import java.util.List;

/** Keeps the root of a {@link ChunkIndex} small, by moving its nodes into pages. */
public final class ChunkIndexWriter {
    /** Nodes in a full page. A root has fewer than this many of each size. */
    static final int FAN_OUT = 32;

    /** A finished root of no more nodes than this is not worth a record of its own. */
    private static final int MAX_FINISHED_ROOT_NODES = 4;

    private ChunkIndexWriter() {}

    /** The same index, with every full run of equal nodes stored as a page. */
    public static ChunkIndex fold(ChunkIndex index, JobStore store) {
        List<ChunkIndex.Node> root = new ArrayList<>();
        for (ChunkIndex.Node node : index.nodes()) {
            root.add(node);
            // Sizes never rise along the root, so a run is equal if its ends are.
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

    /** The same index in a fixed amount of memory. Nothing may be added to it. */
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
