package dev.ninefold.benchmarks;

import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Rating;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A puzzle of a benchmark's input, with the columns that stood beside it. */
public record BenchmarkPuzzle(Entry entry) {
    /** Reads any file that Ninefold reads. */
    public static List<BenchmarkPuzzle> read(Path file) throws IOException {
        List<BenchmarkPuzzle> samples = new ArrayList<>();
        try (InputStream bytes = Files.newInputStream(file)) {
            new PuzzleReader(entry -> samples.add(new BenchmarkPuzzle(entry))).read(bytes, null);
        }
        return samples;
    }

    public Grid puzzle() {
        return switch (entry.content()) {
            case Content.Puzzle puzzle -> puzzle.givens();
            case Content.Damaged damaged -> throw new BenchmarkArguments.UsageException(entry.locate(damaged.cause()));
        };
    }

    public String column(String name) {
        return entry.notes()
                .carried()
                .text(name)
                .orElseThrow(() -> new BenchmarkArguments.UsageException(entry.locate("there is no column " + name)));
    }

    public Rating rating() {
        return Rating.parse(column("rating"));
    }
}
