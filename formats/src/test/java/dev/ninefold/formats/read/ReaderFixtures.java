package dev.ninefold.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Variant;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Short ways to read a text, and to write a puzzle as one. */
final class ReaderFixtures {
    /** A second puzzle: the first, turned upside down. */
    static final String OTHER = new StringBuilder(Samples.PUZZLE).reverse().toString();

    private ReaderFixtures() {}

    static List<Entry> entries(ReadSettings settings, byte[] file) throws IOException {
        List<Entry> entries = new ArrayList<>();
        new PuzzleReader(settings, entries::add).read(new ByteArrayInputStream(file), null);
        return entries;
    }

    static List<Entry> entries(String file) throws IOException {
        return entries(ReadSettings.NONE, file.getBytes(UTF_8));
    }

    /** Each puzzle's cells in its own symbols, or the place and cause of its damage. */
    static List<String> read(ReadSettings settings, byte[] file) throws IOException {
        return entries(settings, file).stream()
                .map(entry -> switch (entry.content()) {
                    case Content.Puzzle puzzle ->
                        puzzle.givens().toString(entry.notes().symbols());
                    case Content.Damaged damaged -> entry.locate(damaged.cause());
                })
                .toList();
    }

    static List<String> read(String file) throws IOException {
        return read(ReadSettings.NONE, file.getBytes(UTF_8));
    }

    /** The only puzzle in a file. */
    static Content.Puzzle puzzle(String file, Variant... variants) throws IOException {
        List<Entry> entries = entries(new ReadSettings(Set.of(variants), null, null), file.getBytes(UTF_8));
        assertThat(entries).singleElement().extracting(Entry::content).isInstanceOf(Content.Puzzle.class);
        return (Content.Puzzle) entries.getFirst().content();
    }

    /** Fills a template's {@code @} signs with cells, repeating it until all are used. */
    static String rows(String cells, String template) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length(); ) {
            for (char mark : template.toCharArray()) {
                text.append(mark == '@' ? cells.charAt(cell++) : mark);
            }
        }
        return text.toString();
    }

    static String rows(String cells) {
        return rows(cells, "@".repeat((int) Math.sqrt(cells.length())) + "\n");
    }
}
