package dev.ninefold.formats.write;

import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.internal.write.book.SvgFilesWriter;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;

/** How results are to be written. Start from {@link #of(Format)}. A format ignores the settings that it cannot show. */
public final class Output {
    private final Format format;
    private final boolean bold;
    private final boolean legend;
    private final boolean solutions;
    private final Book book;
    private final Consumer<String> warnings;

    private Output(
            Format format, boolean bold, boolean legend, boolean solutions, Book book, Consumer<String> warnings) {
        this.format = format;
        this.bold = bold;
        this.legend = legend;
        this.solutions = solutions;
        this.book = book;
        this.warnings = warnings;
    }

    /** Plain output: no bold, legend, solutions or warnings, and {@link Book#PLAIN}. */
    public static Output of(Format format) {
        return new Output(format, false, false, false, Book.PLAIN, _ -> {});
    }

    /** Whether text grids may use a terminal's escape codes to show givens in bold. */
    public Output withBold(boolean wanted) {
        return new Output(format, wanted, legend, solutions, book, warnings);
    }

    /** Whether grids get column letters and row numbers. */
    public Output withLegend(boolean wanted) {
        return new Output(format, bold, wanted, solutions, book, warnings);
    }

    /** Whether puzzles are followed by the solutions that their results hold. A writer never solves. */
    public Output withSolutions(boolean wanted) {
        return new Output(format, bold, legend, wanted, book, warnings);
    }

    /** How the formats that are {@linkplain Format#isBook books} present their puzzles. */
    public Output withBook(Book settings) {
        return new Output(format, bold, legend, solutions, settings, warnings);
    }

    /** Who is told, in a sentence, of what the format could not show, such as a character that the font lacks. */
    public Output withWarnings(Consumer<String> listener) {
        return new Output(format, bold, legend, solutions, book, listener);
    }

    public Format format() {
        return format;
    }

    /** A writer for one thread. The output is whole only after {@link ResultWriter#finish()}. */
    public ResultWriter open(Report report, OutputStream out) throws IOException {
        return new Adapter(format.open(report, settings(), out));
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
        return new Adapter(new SvgFilesWriter(report, settings(), folder::put));
    }

    private WriterSettings settings() {
        WriterSettings.BookSettings pages = new WriterSettings.BookSettings(
                book.title(),
                book.paper().width(),
                book.paper().height(),
                book.perPage() == null ? 0 : book.perPage(),
                book.firstNumber());
        return new WriterSettings(bold, legend, solutions, format.showsGrade(), pages, warnings);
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
