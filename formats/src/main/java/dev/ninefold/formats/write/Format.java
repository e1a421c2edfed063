package dev.ninefold.formats.write;

import dev.ninefold.formats.internal.write.DeadCellWarner;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.internal.write.UnreadPartsWarner;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.internal.write.book.BookWriter;
import dev.ninefold.formats.internal.write.book.LessonWriter;
import dev.ninefold.formats.internal.write.fpuzzles.FpuzzlesWriter;
import dev.ninefold.formats.internal.write.record.CsvResultWriter;
import dev.ninefold.formats.internal.write.record.JsonWriter;
import dev.ninefold.formats.internal.write.text.LineWriter;
import dev.ninefold.formats.internal.write.text.StepGridWriter;
import dev.ninefold.formats.internal.write.text.TextBuffer;
import dev.ninefold.formats.internal.write.text.TextFrame;
import dev.ninefold.formats.internal.write.text.TextGridWriter;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The output formats. */
public enum Format {
    LINE(Kind.BARE, "text/plain; charset=utf-8", "txt", "sdm"),
    JSONL(Kind.ANNOTATED, "application/x-ndjson", "jsonl", "ndjson", "jsonlines", "jl"),
    JSON(Kind.ANNOTATED, "application/json", "json"),
    CSV(Kind.ANNOTATED, "text/csv; charset=utf-8", "csv"),
    TSV(Kind.ANNOTATED, "text/tab-separated-values; charset=utf-8", "tsv", "tab"),
    GRID(Kind.BARE, "text/plain; charset=utf-8", "sdk"),
    SIMPLE(Kind.BARE, "text/plain; charset=utf-8"),
    PRETTY(Kind.ANNOTATED, "text/plain; charset=utf-8"),
    CANDIDATES(Kind.BARE, "text/plain; charset=utf-8"),
    HTML(Kind.BOOK, "text/html; charset=utf-8", "html", "htm"),
    SVG(Kind.BOOK, "image/svg+xml", "svg"),
    PDF(Kind.BOOK, "application/pdf", "pdf"),
    FPUZZLES(Kind.BARE, "application/x-ndjson", "fpuzzles"),
    LINK(Kind.BARE, "text/plain; charset=utf-8");

    private enum Kind {
        /** Written result by result, with no place for a generated puzzle's grade. */
        BARE,
        /** Written result by result, with the grade. */
        ANNOTATED,
        /** One document, with the grade, written when it is whole. */
        BOOK
    }

    private final Kind kind;
    private final String mediaType;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    Format(Kind kind, String mediaType, String... extensions) {
        this.kind = kind;
        this.mediaType = mediaType;
        this.extensions = List.of(extensions);
    }

    /** A switch, and no factory in each constant, so that a run loads only the writer that it uses. */
    FormatWriter open(Report report, WriterSettings settings, OutputStream out) throws IOException {
        FormatWriter writer = writer(report, settings, out);
        return switch (this) {
            // Any other report shows for itself that such a puzzle has no solution.
            case JSONL, JSON, CSV, TSV, FPUZZLES, LINK ->
                givesPuzzles(report) ? new DeadCellWarner(writer, settings.warnings()) : writer;
            case LINE, GRID, SIMPLE, PRETTY, CANDIDATES, HTML, SVG, PDF ->
                warningOfUnreadParts(writer, report, settings);
        };
    }

    /** For lines, text grids and books. A record keeps those parts as fields, and f-puzzles gives its own warning. */
    FormatWriter warningOfUnreadParts(FormatWriter writer, Report report, WriterSettings settings) {
        boolean leavesOut = isBook() || givesPuzzles(report) || (report == Report.GAME && this != LINE);
        return leavesOut
                ? new UnreadPartsWarner(
                        writer, isBook() && !ReportTraits.of(report).rewritesPuzzle(), settings.warnings())
                : writer;
    }

    /** Whether a report's results are puzzles, and no verdict on them. */
    private static boolean givesPuzzles(Report report) {
        return report == Report.PUZZLE || report == Report.REWRITE;
    }

    private FormatWriter writer(Report report, WriterSettings settings, OutputStream out) throws IOException {
        return switch (this) {
            // Only a record holds a whole game on one line.
            case LINE ->
                report == Report.GAME
                        ? new JsonWriter(report, false, out)
                        : new LineWriter(report, settings.solutions(), settings.legend(), new TextBuffer(out));
            case JSONL, JSON -> new JsonWriter(report, this == JSON, out);
            case CSV -> new CsvResultWriter(report, ',', settings.warnings(), out);
            case TSV -> new CsvResultWriter(report, '\t', settings.warnings(), out);
            case GRID -> textGrids(report, settings, TextFrame.Walls.NONE, out);
            case SIMPLE -> textGrids(report, settings, TextFrame.Walls.OUTLINE, out);
            case PRETTY, CANDIDATES -> textGrids(report, settings, TextFrame.Walls.BOXES, out);
            case FPUZZLES, LINK -> new FpuzzlesWriter(report, settings, this == LINK, new TextBuffer(out));
            case HTML -> book(report, BookWriter.Medium.HTML, settings, out);
            case SVG -> new BookWriter(report, BookWriter.Medium.SVG, settings, out);
            case PDF -> book(report, BookWriter.Medium.PDF, settings, out);
        };
    }

    private FormatWriter book(Report report, BookWriter.Medium medium, WriterSettings settings, OutputStream out)
            throws IOException {
        return report.hasSteps()
                ? new LessonWriter(report, this == PDF, settings, out)
                : new BookWriter(report, medium, settings, out);
    }

    private FormatWriter textGrids(Report report, WriterSettings settings, TextFrame.Walls walls, OutputStream out) {
        if (report == Report.GAME) {
            return new TextGridWriter(report, settings, TextFrame.Walls.BOXES, true, new TextBuffer(out));
        }
        return report.hasSteps()
                ? new StepGridWriter(report, settings, walls, this == CANDIDATES, new TextBuffer(out))
                : new TextGridWriter(report, settings, walls, this == CANDIDATES, new TextBuffer(out));
    }

    /** A result as this format has it: {@code invalid} if the format cannot hold its grid, and otherwise unchanged. */
    public Result asWritten(Report report, Result result) {
        return this == FPUZZLES || this == LINK ? FpuzzlesWriter.asWritten(report, result) : result;
    }

    /** The format that a file's extension asks for. */
    public static Optional<Format> ofFileName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.extensions.stream().anyMatch(extension -> lower.endsWith("." + extension)))
                .findFirst();
    }

    /** The usual extension of a file in this format, without its dot. */
    public String extension() {
        return extensions.isEmpty() ? "txt" : extensions.getFirst();
    }

    /** Whether it is one document, written when it is whole and bound by the limits of a {@link Book}. */
    public boolean isBook() {
        return kind == Kind.BOOK;
    }

    /** Whether it has a place for the grade of a generated puzzle. */
    public boolean showsGrade() {
        return kind != Kind.BARE;
    }

    /** The value of {@code Content-Type}. */
    public String mediaType() {
        return mediaType;
    }

    /** The name used in flags. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
