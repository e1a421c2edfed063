package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.markup.HtmlBook;
import dev.ninefold.formats.internal.draw.markup.SvgPainter;
import dev.ninefold.formats.internal.draw.page.BookContent;
import dev.ninefold.formats.internal.draw.page.BookPage;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.draw.page.PageFrame;
import dev.ninefold.formats.internal.draw.pdf.PdfPainter;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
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
public final class BookWriter implements FormatWriter {
    /** The most puzzles in one document, which is held in memory until it is whole. */
    public static final int MAX_PUZZLES = 10_000;

    /** The most cells in one document's puzzles. A cell counts again for each rule that lists it. */
    public static final int MAX_CELLS = 1_000_000;

    /** The kind of document. Each has the name of its format. */
    public enum Medium {
        HTML,
        SVG,
        PDF
    }

    private final Medium medium;
    private final WriterSettings settings;
    private final OutputStream out;
    private final FigureCaptioner captioner;
    private final List<CaptionedFigure> puzzles = new ArrayList<>();
    private final List<CaptionedFigure> solutions = new ArrayList<>();
    private long cells;

    public BookWriter(Report report, Medium medium, WriterSettings settings, OutputStream out) {
        this.medium = medium;
        this.settings = settings;
        this.out = out;
        captioner = new FigureCaptioner(report, settings);
    }

    @Override
    public void write(Result result) throws IOException {
        FigureCaptioner.Figures pair = captioner.of(result);
        GridFigure figure = pair.puzzle().figure();
        cells += figure == null ? 0 : cellsOf(figure.layout());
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

    static int cellsOf(Layout layout) {
        return layout.cellCount()
                + layout.rules().stream().mapToInt(rule -> rule.cells().size()).sum();
    }

    @Override
    public void flush() {}

    @Override
    public void finish() throws IOException {
        WriterSettings.BookSettings book = settings.book();
        BookContent content = new BookContent(
                FigureCaptioner.oneLine(book.title()),
                new PageFrame(book.width(), book.height()),
                book.perPage(),
                puzzles,
                solutions);
        captioner.warn();
        if (medium == Medium.PDF) {
            PdfPainter.write(
                    new PdfPainter.Document(
                            content.title(), content.frame(), documentId(), false, _ -> BookPage.all(content)),
                    out,
                    settings.warnings());
            return;
        }
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        if (medium == Medium.HTML) {
            HtmlBook.write(content, text);
        } else {
            writeSvg(content, text);
        }
        text.flush();
    }

    private long documentId() {
        long id = 0;
        for (CaptionedFigure captioned : puzzles) {
            GridFigure figure = captioned.figure();
            String grid = figure == null
                    ? ""
                    : figure.givens() + Rule.toText(figure.layout().rules());
            id = 31 * id + (captioned.description() + grid).hashCode();
        }
        return id;
    }

    /** A single grid with no title, label, note or chosen number is drawn without a caption. */
    private void writeSvg(BookContent content, Writer text) throws IOException {
        CaptionedFigure lone = puzzles.size() == 1 && solutions.isEmpty() ? puzzles.getFirst() : null;
        if (lone != null
                && lone.figure() != null
                && (content.title() + lone.label() + lone.note()).isEmpty()
                && settings.book().firstNumber() == null) {
            SvgPainter.grid(lone.figure(), "", text);
        } else {
            SvgPainter.sheet(content, text);
        }
    }
}
