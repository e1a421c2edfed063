package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.book.OutputRefusedException;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.StepOverlay;
import dev.ninefold.formats.internal.draw.markup.HtmlText;
import dev.ninefold.formats.internal.draw.page.Block;
import dev.ninefold.formats.internal.draw.page.Page;
import dev.ninefold.formats.internal.draw.page.PageFrame;
import dev.ninefold.formats.internal.draw.page.TextFlow;
import dev.ninefold.formats.internal.draw.pdf.PdfColourMode;
import dev.ninefold.formats.internal.draw.pdf.PdfPainter;
import dev.ninefold.formats.internal.draw.pdf.Typefaces;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Explanations and hints as {@code html} or {@code pdf}. Not a byte is written until every one is there. */
public final class LessonWriter implements FormatWriter {

    /** Against a book's limit, a picture counts for this many grids, and so many characters for one cell. */
    private static final int GRIDS_PER_PICTURE = 3;

    private static final int CHARACTERS_PER_CELL = 16;

    private final Report report;
    private final boolean pdf;
    private final WriterSettings settings;
    private final OutputStream out;
    private final FigureCaptioner captioner;
    private final Typefaces typefaces;
    private final List<Block> blocks = new ArrayList<>();
    private long cells;
    private long documentId;

    public LessonWriter(Report report, boolean pdf, WriterSettings settings, OutputStream out) throws IOException {
        this.report = report;
        this.pdf = pdf;
        this.settings = settings;
        this.out = out;
        captioner = new FigureCaptioner(report, settings);
        typefaces = new Typefaces(pdf ? settings.book().edition().fonts() : List.of());
        if (pdf) {
            typefaces.requirePrintable(settings.book().title(), "the title");
        }
        if (settings.book().frame().isLargePrint()) {
            throw new OutputRefusedException(
                    "the candidates in pictures of steps cannot be in large print; use --format pretty");
        }
    }

    @Override
    public void write(Result result) throws IOException {
        String label = SafeText.oneLine(Objects.toString(result.entry().notes().label(), ""));
        if (pdf) {
            typefaces.requirePrintable(
                    label, "the label of puzzle " + result.entry().index());
            typefaces.requirePrintable(result.entry().notes().symbols().characters(), "the set of symbols");
            typefaces.requirePrintable(
                    SafeText.oneLine(FigureCaptioner.prose(report, result)),
                    "the prose of puzzle " + result.entry().index());
        }
        long number = captioner.number(result);
        List<Block> lesson = new ArrayList<>();
        lesson.add(new Block.Part("Puzzle " + number + (label.isEmpty() ? "" : " · " + label), false));
        lesson.addAll(LessonBlocks.of(report, result, settings.legend()));
        cells += lesson.stream().mapToLong(LessonWriter::cellsOf).sum();
        if (cells > BookWriter.MAX_CELLS && blocks.isEmpty()) {
            throw new OutputRefusedException(
                    "the steps of puzzle " + number + " are too many for one document; use pretty or jsonl");
        } else if (cells > BookWriter.MAX_CELLS) {
            throw new OutputRefusedException(String.format(
                    Locale.ROOT,
                    "one %s document holds the steps of these puzzles only up to puzzle %d; "
                            + "split the input, and continue the numbers with --first-number",
                    pdf ? "pdf" : "html",
                    number - 1));
        }
        documentId = 31 * documentId + cells;
        blocks.addAll(lesson);
    }

    private static long cellsOf(Block block) {
        return switch (block) {
            case Block.Paragraph paragraph -> 4 + paragraph.text().length() / CHARACTERS_PER_CELL;
            case Block.Illustration(GridFigure figure, StepOverlay overlay, List<Block.Paragraph> text) ->
                (long) GRIDS_PER_PICTURE * BookWriter.cellsOf(figure.layout())
                        + 4L * overlay.arrows().size()
                        + text.stream().mapToLong(LessonWriter::cellsOf).sum();
            default -> BookWriter.MAX_CELLS / BookWriter.MAX_PUZZLES;
        };
    }

    @Override
    public void flush() {}

    @Override
    public void finish() throws IOException {
        String title = SafeText.oneLine(settings.book().title());
        PageFrame frame = settings.book().frame();
        if (pdf) {
            PdfPainter.Document document = new PdfPainter.Document(
                    title,
                    "",
                    frame,
                    documentId,
                    PdfColourMode.COLOUR,
                    measurer -> Page.numbered(TextFlow.pages(title, blocks, frame, measurer)));
            PdfPainter.write(document, typefaces, out);
            return;
        }
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        HtmlText.write(title, frame, blocks, text);
        text.flush();
    }
}
