package dev.ninefold.formats.internal.write;

import dev.ninefold.formats.book.OutputRefusedException;
import dev.ninefold.formats.book.SortKey;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Holds every result, and passes them on in rising order of a field. Equal ones keep their order. */
public final class SortingWriter implements FormatWriter {

    private static final int MAX_RESULTS = 100_000;

    private record Keyed(double key, Result result) {}

    private final SortKey key;
    private final FormatWriter writer;
    private final Consumer<String> warnings;
    private final List<Keyed> held = new ArrayList<>();

    public SortingWriter(SortKey key, FormatWriter writer, Consumer<String> warnings) {
        this.key = key;
        this.writer = writer;
        this.warnings = warnings;
    }

    @Override
    public void write(Result result) throws IOException {
        if (held.size() == MAX_RESULTS) {
            throw new OutputRefusedException(
                    String.format(Locale.ROOT, "--sort holds at most %,d results", MAX_RESULTS));
        }
        double value = result.fields()
                .text(key.toString())
                .or(() -> lostGivens(result)
                        ? Optional.empty()
                        : PrefixedNames.newestText(result.entry().notes().carried(), key.toString()))
                .map(String::strip)
                .filter(text -> text.matches("-?\\d+(\\.\\d+)?([eE]-?\\d+)?"))
                .map(Double::parseDouble)
                .orElse(Double.NaN);
        held.add(new Keyed(value, result));
    }

    /** Then the grade that came with the puzzle is not the result's. */
    private static boolean lostGivens(Result result) {
        return result.answer() != null
                && result.entry().content() instanceof Content.Puzzle puzzle
                && result.answer().clues() < puzzle.givens().clues();
    }

    @Override
    public void flush() {}

    @Override
    public void finish() throws IOException {
        long without = held.stream().filter(each -> Double.isNaN(each.key())).count();
        if (without > 0) {
            warnings.accept(without + " of " + held.size() + " puzzles have no " + key
                    + " to sort by, and come last; render grades those that it can");
        }
        held.sort(Comparator.comparingDouble(Keyed::key));
        for (Keyed each : held) {
            writer.write(each.result());
        }
        writer.finish();
    }
}
