package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.PuzzleTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers entries into chunks, by cost and by bytes. The first chunks are small, so that a short job still spreads over
 * the workers and shows results at once. Later ones grow, so that a long job has few. A puzzle that may be a long job by
 * itself gets a chunk of its own.
 */
public final class Chunker implements Consumer<Entry> {
    /** No chunk packs into more than this, unless one entry alone does. */
    public static final int MAX_BYTES = 640_000;

    private static final int FIRST_COST = 256;

    /** A chunk may cost this fraction of all that came before it. */
    private static final int GROWTH = 8;

    /** A chunk on a cluster may cost this many times more than a full one, if its bytes allow. */
    private static final int CLUSTER_GROWTH = 32;

    /** The task is asked about splitting this many puzzles at the start, and as many later ones that have few givens. */
    private static final int SURVEYS = 32;

    /** Puzzles with one solution have givens in more than one cell of five, bar a very few. */
    private static final int SPARSE = 5;

    private final PuzzleTask task;
    private final int threads;
    private final DoubleSupplier partRead;
    private final Consumer<Chunk> consumer;
    private final List<Entry> entries = new ArrayList<>();
    private int surveys;
    private long costSoFar;
    private long room = FIRST_COST;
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
            surveys++;
            consumer.accept(new Chunk.Splittable(entry));
            return;
        }
        int price = task.cost(entry);
        long weight = weight(entry);
        if (cost + price > room || bytes + weight > MAX_BYTES) {
            flush();
            weight = weight(entry);
        }
        entries.add(entry);
        cost += price;
        bytes += weight;
    }

    /** Asking takes time and a chunk, and a job of many puzzles keeps the workers busy unsplit. */
    private boolean maySplit(Entry entry) {
        if (!task.canSplit() || surveys == 2 * SURVEYS || !(entry.content() instanceof Content.Puzzle puzzle)) {
            return false;
        }
        Grid givens = puzzle.givens();
        return surveys < SURVEYS || SPARSE * givens.clues() <= givens.layout().cellCount();
    }

    /** Ends the current chunk, at the end of the input or when more is slow to come. */
    public void flush() {
        if (!entries.isEmpty()) {
            Chunk chunk = new Chunk.Puzzles(entries);
            entries.clear();
            costSoFar += cost;
            long share = (long) (costSoFar / partRead.getAsDouble() / Chunk.LEAST_PER_THREAD / threads);
            room = Math.clamp(
                    costSoFar / GROWTH,
                    FIRST_COST,
                    Math.clamp(share, Chunk.FULL_COST, CLUSTER_GROWTH * Chunk.FULL_COST));
            cost = 0;
            bytes = 0;
            consumer.accept(chunk);
        }
    }

    /** An upper bound on the bytes that an entry adds to the current chunk when packed. */
    private long weight(Entry entry) {
        long weight = 20;
        Notes notes = entry.notes();
        if (entries.isEmpty() || !notes.equals(entries.getLast().notes())) {
            weight += weight(notes.source()) + weight(notes.label());
            // Most puzzles carry nothing, and linking the switch over values is a tenth of a one-puzzle run.
            weight += weight(notes.symbols().characters()) + (notes.carried().isEmpty() ? 5 : weight(notes.carried()));
        }
        if (entry.content() instanceof Content.Puzzle puzzle) {
            weight += weight(puzzle.givens()) + (puzzle.entries() == null ? 0 : weight(puzzle.entries()));
        } else if (entry.content() instanceof Content.Damaged damaged) {
            weight += weight(damaged.text()) + weight(damaged.cause());
        }
        return weight;
    }

    private static long weight(Grid grid) {
        long cells = grid.layout().cellCount();
        return (grid.layout().isClassic() ? 56 : 16 + 4 * cells) + (grid.hasMarks() ? 4 * cells : 0);
    }

    private static long weight(@Nullable String text) {
        return 4 + (text == null ? 0 : 3L * text.length());
    }

    private static long weight(Value value) {
        return switch (value) {
            case Value.Text(String text) -> 1 + weight(text);
            case Value.Whole _, Value.Decimal _, Value.Flag _ -> 9;
            case Value.Items(List<Value> items) ->
                5 + items.stream().mapToLong(Chunker::weight).sum();
            case Fields(Map<String, Value> fields) -> {
                long sum = 5;
                for (Map.Entry<String, Value> field : fields.entrySet()) {
                    sum += weight(field.getKey()) + weight(field.getValue());
                }
                yield sum;
            }
        };
    }
}
