package dev.ninefold.formats.write;

import dev.ninefold.formats.internal.draw.Exhibit;
import dev.ninefold.formats.internal.draw.Figure;
import dev.ninefold.formats.internal.draw.HtmlBook;
import dev.ninefold.formats.internal.draw.Pdf;
import dev.ninefold.formats.internal.draw.Svg;
import dev.ninefold.formats.internal.draw.Volume;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The formats {@code html}, {@code svg} and {@code pdf}. Not a byte is written until every puzzle is there. */
final class BookWriter implements FormatWriter {
    /** The most puzzles in one document, which is held in memory until it is whole. */
    public static final int MAX_PUZZLES = 10_000;

    /** The most cells in one document's puzzles. */
    public static final int MAX_CELLS = 1_000_000;

    /** The kind of document. Each has the name of its format. */
    public enum Medium {
        HTML,
        SVG,
        PDF
    }

    private final Medium medium;
    private final WriterSettings output;
    private final OutputStream out;
    private final Exhibits exhibits;
    private final List<Exhibit> puzzles = new ArrayList<>();
    private final List<Exhibit> solutions = new ArrayList<>();
    private long cells;

    BookWriter(Report report, Medium medium, WriterSettings output, OutputStream out) {
        this.medium = medium;
        this.output = output;
        this.out = out;
        exhibits = new Exhibits(report, output);
    }

    @Override
    public void write(Result result) throws IOException {
        Exhibits.Pair pair = exhibits.of(result);
        Figure figure = pair.puzzle().figure();
        cells += figure == null ? 0 : figure.layout().cellCount();
        if (puzzles.size() == MAX_PUZZLES || cells > MAX_CELLS) {
            throw new IOException(String.format(
                    Locale.ROOT,
                    "one %s document holds at most %,d puzzles, with %,d cells in all; "
                            + "split the input, and continue the numbers with --first-number",
                    medium.name().toLowerCase(Locale.ROOT),
                    MAX_PUZZLES,
                    MAX_CELLS));
        }
        puzzles.add(pair.puzzle());
        if (pair.solution() != null) {
            solutions.add(pair.solution());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void finish() throws IOException {
        WriterSettings.BookSettings book = output.book();
        Volume volume = new Volume(
                Exhibits.plain(book.title()), book.width(), book.height(), book.perPage(), puzzles, solutions);
        exhibits.warn();
        if (medium == Medium.PDF) {
            OutputStream bytes = new BufferedOutputStream(out, 1 << 16);
            Pdf.book(volume, bytes, output.warnings());
            bytes.flush();
            return;
        }
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        if (medium == Medium.HTML) {
            HtmlBook.write(volume, text);
        } else {
            writeSvg(volume, text);
        }
        text.flush();
    }

    /** A lone grid that has nothing to say for itself needs no caption. */
    private void writeSvg(Volume volume, Writer text) throws IOException {
        Exhibit lone = puzzles.size() == 1 && solutions.isEmpty() ? puzzles.getFirst() : null;
        if (lone != null
                && lone.figure() != null
                && (volume.title() + lone.label() + lone.note()).isEmpty()
                && output.book().firstNumber() == null) {
            Svg.grid(lone.figure(), "", text);
        } else {
            Svg.sheet(volume, text);
        }
    }
}
