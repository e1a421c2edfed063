package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.packed.RuleCodec;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.EntryCollector;
import dev.ninefold.jobs.task.PuzzleTask;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers entries into chunks, by cost and by bytes. The first chunks are small, so that a short job still spreads over
 * the workers and shows results at once. Later ones grow, so that a long job has few. A puzzle that may be a long job
 * by itself gets a chunk of its own.
 */
public final class Chunker implements BatchConsumer<Entry> {
    /** No chunk packs into more than this, unless one entry alone does. */
    public static final int MAX_BYTES = 640_000;

    /** More than the flags, the number and the line of an entry take. */
    private static final int ENTRY_HEAD = 20;

    private static final int FIRST_COST = 256;

    /** A chunk may cost this fraction of all that came before it. */
    private static final int GROWTH = 8;

    /** A chunk on a cluster may cost this many times more than a full one, if its bytes allow. */
    private static final int CLUSTER_GROWTH = 32;

    /** This many puzzles at the start are checked for splitting, and as many later ones that have few givens. */
    private static final int SPLIT_CHECKS = 32;

    /** A puzzle has few givens if at most one cell in this many has one. Very few such puzzles have one solution. */
    private static final int SPARSE = 5;

    private final PuzzleTask task;
    private final int threads;
    private final DoubleSupplier partRead;
    private final Consumer<Chunk> consumer;
    private final EntryCollector entries = new EntryCollector();
    private @Nullable Notes lastNotes;
    private int splitChecks;
    private long costSoFar;
    private long costLimit = FIRST_COST;
    private long cost;
    private long bytes;

    /** Cuts for this machine's threads. */
    public Chunker(PuzzleTask task, Consumer<Chunk> consumer) {
        this(task, Integer.MAX_VALUE, () -> 1, consumer);
    }

    /**
     * Cuts for so many worker threads. A chunk costs more on a cluster, so a large job gets larger ones.
     *
     * @param partRead gives the fraction of the input that has been read, or 1 if its length is not known
     */
    public Chunker(PuzzleTask task, int threads, DoubleSupplier partRead, Consumer<Chunk> consumer) {
        this.partRead = partRead;
        this.task = task;
        this.threads = threads;
        this.consumer = consumer;
    }

    @Override
    public void accept(Entry entry) {
        if (maySplit(entry)) {
            flush();
            splitChecks++;
            consumer.accept(new Chunk.Splittable(entry));
            return;
        }
        int entryCost = task.cost(entry);
        long size = packedSize(entry);
        if (cost + entryCost > costLimit || bytes + size > MAX_BYTES) {
            flush();
            size = packedSize(entry);
        }
        entries.accept(entry);
        lastNotes = entry.notes();
        cost += entryCost;
        bytes += size;
    }

    @Override
    public void acceptAll(List<Entry> batch) {
        if (!(batch instanceof PlainEntries plain) || mayCheckMore()) {
            batch.forEach(this);
            return;
        }
        int each = task.classicCost();
        for (int at = 0; at < plain.size(); ) {
            long room = Math.min(
                    (costLimit - cost) / each, (MAX_BYTES - bytes - ENTRY_HEAD) / PackedWriter.PLAIN_ENTRY_BYTES);
            if (room <= 0 || entries.isEmpty() || !Objects.equals(plain.notes(), lastNotes)) {
                accept(plain.get(at++));
                continue;
            }
            int count = (int) Math.min(room, plain.size() - at);
            entries.acceptAll(plain.subList(at, at + count));
            cost += (long) each * count;
            bytes += ENTRY_HEAD + (long) PackedWriter.PLAIN_ENTRY_BYTES * count;
            at += count;
        }
    }

    private boolean mayCheckMore() {
        return task.canSplit() && splitChecks < 2 * SPLIT_CHECKS;
    }

    /**
     * Whether to check this puzzle for splitting. A check costs time and a chunk, and a job of many puzzles keeps the
     * workers busy without it.
     */
    private boolean maySplit(Entry entry) {
        if (!mayCheckMore() || !(entry.content() instanceof Content.Puzzle puzzle)) {
            return false;
        }
        Grid givens = puzzle.givens();
        return splitChecks < SPLIT_CHECKS
                || SPARSE * givens.clues() <= givens.layout().cellCount();
    }

    /** Ends the current chunk, at the end of the input or when more is slow to come. */
    public void flush() {
        if (!entries.isEmpty()) {
            Chunk chunk = new Chunk.Puzzles(entries.take());
            costSoFar += cost;
            long share = (long) (costSoFar / partRead.getAsDouble() / Chunk.LEAST_PER_THREAD / threads);
            // A job that is known to be long need not feel its way to large chunks.
            costLimit = Math.clamp(
                    Math.max(costSoFar / GROWTH, share / 2),
                    FIRST_COST,
                    Math.clamp(share, Chunk.FULL_COST, CLUSTER_GROWTH * Chunk.FULL_COST));
            cost = 0;
            bytes = 0;
            consumer.accept(chunk);
        }
    }

    /** An upper bound on the bytes that an entry adds to the current chunk when packed. */
    private long packedSize(Entry entry) {
        long size = ENTRY_HEAD;
        Notes notes = entry.notes();
        if (entries.isEmpty() || !Objects.equals(notes, lastNotes)) {
            size += packedSize(notes.source()) + packedSize(notes.label());
            // Most puzzles carry no fields, and linking the switch over values takes a tenth of a one-puzzle run.
            size += packedSize(notes.symbols().characters())
                    + (notes.carried().isEmpty() ? 5 : packedSize(notes.carried()));
        }
        if (entry.content() instanceof Content.Puzzle puzzle) {
            size += packedSize(puzzle.givens()) + (puzzle.entries() == null ? 0 : packedSize(puzzle.entries()));
            // Rules that repeat are packed once, but count each time, so that they also bound a chunk's heap.
            List<Rule> rules = puzzle.givens().layout().rules();
            size += rules.isEmpty() ? 0 : RuleCodec.size(rules);
        } else if (entry.content() instanceof Content.Damaged damaged) {
            size += packedSize(damaged.text()) + packedSize(damaged.cause());
        }
        return size;
    }

    private static long packedSize(Grid grid) {
        long cells = grid.layout().cellCount();
        return (grid.layout().isClassic() ? 56 : 16 + 4 * cells) + (grid.hasMarks() ? 4 * cells : 0);
    }

    private static long packedSize(@Nullable String text) {
        return 4 + (text == null ? 0 : 3L * text.length());
    }

    private static long packedSize(Value value) {
        return switch (value) {
            case Value.Text(String text) -> 1 + packedSize(text);
            case Value.Prose _ -> throw new IllegalArgumentException("only a result can hold a sentence");
            case Value.Whole _, Value.Decimal _, Value.Flag _ -> 9;
            case Value.Items(List<Value> items) ->
                5 + items.stream().mapToLong(Chunker::packedSize).sum();
            case Fields(Map<String, Value> fields) -> {
                long sum = 5;
                for (Map.Entry<String, Value> field : fields.entrySet()) {
                    sum += packedSize(field.getKey()) + packedSize(field.getValue());
                }
                yield sum;
            }
        };
    }
}
