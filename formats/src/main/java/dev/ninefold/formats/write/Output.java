package dev.ninefold.formats.write;

import dev.ninefold.formats.book.Half;
import dev.ninefold.formats.book.SortKey;
import dev.ninefold.formats.internal.draw.page.PageFrame;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.SortingWriter;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.internal.write.book.SvgFilesWriter;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How results are to be written. Start from {@link #of(Format)}. A format ignores the settings that it cannot show. */
public final class Output {
    private final Format format;
    private final boolean bold;
    private final boolean legend;
    private final boolean solutions;
    private final Book book;
    private final @Nullable SortKey sortKey;
    private final Consumer<String> warnings;

    private Output(
            Format format,
            boolean bold,
            boolean legend,
            boolean solutions,
            Book book,
            @Nullable SortKey sortKey,
            Consumer<String> warnings) {
        this.format = format;
        this.bold = bold;
        this.legend = legend;
        this.solutions = solutions;
        this.book = book;
        this.sortKey = sortKey;
        this.warnings = warnings;
    }

    /** Plain output: no bold, legend, solutions or warnings, and {@link Book#PLAIN}. */
    public static Output of(Format format) {
        return new Output(format, false, false, false, Book.PLAIN, null, _ -> {});
    }

    /** Whether text grids may use a terminal's escape codes to show givens in bold. */
    public Output withBold(boolean wanted) {
        return new Output(format, wanted, legend, solutions, book, sortKey, warnings);
    }

    /** Whether grids get column letters and row numbers. */
    public Output withLegend(boolean wanted) {
        return new Output(format, bold, wanted, solutions, book, sortKey, warnings);
    }

    /** Whether puzzles are followed by the solutions that their results hold. A writer never solves. */
    public Output withSolutions(boolean wanted) {
        return new Output(format, bold, legend, wanted, book, sortKey, warnings);
    }

    /** How the formats that are {@linkplain Format#isBook books} present their puzzles. */
    public Output withBook(Book settings) {
        return new Output(format, bold, legend, solutions, settings, sortKey, warnings);
    }

    /** Who is told, in a sentence, of what the format could not show, such as a puzzle with no solution. */
    public Output withWarnings(Consumer<String> listener) {
        return new Output(format, bold, legend, solutions, book, sortKey, listener);
    }

    public Format format() {
        return format;
    }

    /** With the results in rising order of a field of their grades. Those without it come last. */
    public Output sortedBy(@Nullable SortKey key) {
        return new Output(format, bold, legend, solutions, book, key, warnings);
    }

    /** Whether every result is held, and nothing is written before the last. */
    public boolean isHeldWhole() {
        return format.isBook() || sortKey != null;
    }

    /** Refuses now what {@link #open} would, such as a title that no font can print. */
    public void check() throws IOException {
        if (format.isBook()) {
            open(Report.PUZZLE, OutputStream.nullOutputStream());
        }
    }

    /** A writer for one thread. The output is whole only after {@link ResultWriter#finish()}. */
    public ResultWriter open(Report report, OutputStream out) throws IOException {
        return adapted(format.open(report, settings(), out));
    }

    /**
     * Writes each grid to a file of its own: {@code puzzle-0001.svg}, and on request {@code solution-0001.svg}.
     *
     * @throws IllegalStateException unless the format is {@link Format#SVG}
     */
    public ResultWriter openFolder(Report report, Folder folder) {
        if (format != Format.SVG) {
            throw new IllegalStateException("only svg is written as a folder of files");
        }
        return adapted(
                format.warningOfUnreadParts(new SvgFilesWriter(report, settings(), folder::put), report, settings()));
    }

    private ResultWriter adapted(FormatWriter writer) {
        return new Adapter(sortKey == null ? writer : new SortingWriter(sortKey, writer, warnings));
    }

    private WriterSettings settings() {
        WriterSettings.BookSettings pages = new WriterSettings.BookSettings(
                book.title(),
                PageFrame.of(
                        book.paper().width(),
                        book.paper().height(),
                        book.edition().largePrint()),
                book.perPage() == null ? 0 : book.perPage(),
                book.firstNumber(),
                sortKey != null,
                book.edition());
        boolean withSolutions = solutions || book.edition().only() == Half.SOLUTIONS;
        return new WriterSettings(bold, legend, withSolutions, format.showsGrade(), pages, warnings);
    }

    /** Gives an internal writer the public interface. */
    private record Adapter(FormatWriter writer) implements ResultWriter {
        @Override
        public void write(Result result) throws IOException {
            writer.write(result);
        }

        @Override
        public void writeAll(PlainSolutions results) throws IOException {
            writer.writeAll(results);
        }

        @Override
        public void flush() throws IOException {
            writer.flush();
        }

        @Override
        public void finish() throws IOException {
            writer.finish();
        }
    }
}
