package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.PlainEntries;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Gathers the entries of a chunk, as {@link PlainEntries} for as long as they all fit that form. */
public final class EntryCollector implements BatchConsumer<Entry> {

    private final List<PlainEntries> runs = new ArrayList<>();
    private final List<Entry> others = new ArrayList<>();

    @Override
    public void accept(Entry entry) {
        if (others.isEmpty()
                && entry.content() instanceof Content.Puzzle puzzle
                && puzzle.entries() == null
                && puzzle.givens().layout().isClassic()
                && !puzzle.givens().hasMarks()
                && entry.notes().isPlain()) {
            acceptAll(new PlainEntries(
                    entry.index(), entry.line(), entry.notes(), puzzle.givens().digits()));
        } else {
            others.add(entry);
        }
    }

    @Override
    public void acceptAll(List<Entry> batch) {
        if (batch instanceof PlainEntries run && others.isEmpty() && (runs.isEmpty() || follows(run))) {
            runs.add(run);
        } else {
            others.addAll(batch);
        }
    }

    private boolean follows(PlainEntries run) {
        PlainEntries last = runs.getLast();
        return run.firstIndex() == last.firstIndex() + last.size()
                && run.firstLine() == last.firstLine() + last.size()
                && Objects.equals(run.notes().source(), last.notes().source());
    }

    public boolean isEmpty() {
        return runs.isEmpty() && others.isEmpty();
    }

    /** Returns all that it has gathered, and starts again. */
    public List<Entry> take() {
        List<Entry> entries = others.isEmpty() && !runs.isEmpty() ? joinedRuns() : everyEntry();
        runs.clear();
        others.clear();
        return entries;
    }

    private List<Entry> everyEntry() {
        List<Entry> entries = new ArrayList<>();
        runs.forEach(entries::addAll);
        entries.addAll(others);
        return entries;
    }

    private PlainEntries joinedRuns() {
        PlainEntries first = runs.getFirst();
        long count = runs.getLast().firstIndex() + runs.getLast().size() - first.firstIndex();
        ByteBuffer cells = ByteBuffer.allocate(PlainEntries.CELLS * (int) count);
        for (PlainEntries run : runs) {
            cells.put(run.cells());
        }
        return new PlainEntries(first.firstIndex(), first.firstLine(), first.notes(), cells.array());
    }
}
