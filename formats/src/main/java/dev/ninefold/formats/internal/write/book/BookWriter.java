package dev.ninefold.formats.internal.write.book;

import dev.ninefold.formats.book.ChapterBy;
import dev.ninefold.formats.book.Edition;
import dev.ninefold.formats.book.OutputRefusedException;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.markup.HtmlBook;
import dev.ninefold.formats.internal.draw.markup.SvgPainter;
import dev.ninefold.formats.internal.draw.page.BookContent;
import dev.ninefold.formats.internal.draw.page.BookLayout;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.draw.page.FigureArea;
import dev.ninefold.formats.internal.draw.page.PageOfFigures;
import dev.ninefold.formats.internal.draw.pdf.PdfColourMode;
import dev.ninefold.formats.internal.draw.pdf.PdfPainter;
import dev.ninefold.formats.internal.draw.pdf.Typefaces;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.SafeText;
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

    /** The most cells in one document's puzzles. A cell counts again for each rule that lists it, and a character of prose counts as one. */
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
    private final Typefaces typefaces;
    private final List<FigureCaptioner.Figures> figures = new ArrayList<>();
    private long cells;

    /** Refuses words that a PDF could not print. */
    public BookWriter(Report report, Medium medium, WriterSettings settings, OutputStream out) throws IOException {
        this.medium = medium;
        this.settings = settings;
        this.out = out;
        captioner = new FigureCaptioner(report, settings);
        Edition edition = settings.book().edition();
        typefaces = new Typefaces(medium == Medium.PDF ? edition.fonts() : List.of());
        requirePrintable(settings.book().title(), "the title");
        requirePrintable(edition.subtitle(), "the subtitle");
        requirePrintable(edition.author(), "the author's name");
        requirePrintable(edition.copyright(), "the copyright notice");
        requirePrintable(edition.preface(), "the preface");
        for (String name : edition.names()) {
            requirePrintable(name, "the name " + SafeText.oneLine(name));
        }
    }

    private void requirePrintable(String text, String what) throws IOException {
        if (medium == Medium.PDF) {
            typefaces.requirePrintable(text, what);
        }
    }

    @Override
    public void write(Result result) throws IOException {
        FigureCaptioner.Figures next = captioner.of(result);
        GridFigure figure = next.puzzle().figure();
        cells += figure == null ? 0 : cellsOf(figure.layout()) + figure.prose().length();
        if (figures.size() == MAX_PUZZLES || cells > MAX_CELLS) {
            throw new OutputRefusedException(String.format(
                    Locale.ROOT,
                    "one %s document holds at most %,d puzzles, with %,d cells in all; "
                            + "split the input, and continue the numbers with --first-number",
                    medium.name().toLowerCase(Locale.ROOT),
                    MAX_PUZZLES,
                    MAX_CELLS));
        }
        String ofPuzzle = " of puzzle " + result.entry().index();
        requirePrintable(next.puzzle().label(), "the label" + ofPuzzle);
        requirePrintable(next.level(), "the level" + ofPuzzle);
        if (settings.book().edition().chapterBy() == ChapterBy.SOURCE) {
            requirePrintable(Chapters.titleOfFile(next.source()), "the file name" + ofPuzzle);
        }
        if (figure != null) {
            requirePrintable(figure.usedSymbols(), "the set of symbols" + ofPuzzle);
            requirePrintable(SafeText.oneLine(figure.prose()), "the prose" + ofPuzzle);
            requireLargePrint(figure, result.entry().index());
        }
        figures.add(next);
    }

    private void requireLargePrint(GridFigure figure, long index) throws IOException {
        WriterSettings.BookSettings book = settings.book();
        FigureArea area = new PageOfFigures(book.frame(), Math.max(1, book.perPage()), 0, List.of()).area();
        if (medium == Medium.PDF && book.frame().isLargePrint() && !area.isLegible(figure)) {
            throw new OutputRefusedException("puzzle " + index + " does not fit this page in type of 16 points; choose "
                    + (book.perPage() > 1 ? "a lower --per-page" : "a larger --paper"));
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
        BookContent content = content();
        captioner.warn();
        Edition edition = settings.book().edition();

        if (!edition.frontMatter() && !(edition.author() + edition.copyright()).isEmpty()) {
            settings.warnings().accept("an author and a copyright notice are printed only with --front-matter");
        }
        if (medium == Medium.PDF) {
            PdfPainter.Document document = new PdfPainter.Document(
                    content.title(),
                    SafeText.oneLine(edition.author()),
                    content.frame(),
                    documentId(),
                    PdfColourMode.PRESS,
                    measurer -> BookLayout.pages(content, measurer));
            PdfPainter.write(document, typefaces, out);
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

    private BookContent content() throws IOException {
        WriterSettings.BookSettings book = settings.book();
        String title = SafeText.oneLine(book.title());
        Chapters chapters = new Chapters(figures, book, medium != Medium.SVG);
        // The sums of cages and the like would be too small to print in a solution, which does not need them.
        List<CaptionedFigure> solutions = chapters.solutions().stream()
                .map(each -> each.withFigure(
                        figure -> medium == Medium.PDF && figure.smallestLabel() < 1 ? figure.withoutRules() : figure))
                .toList();
        return new BookContent(
                title,
                book.frame(),
                book.perPage(),
                new FrontMatter(title, book.edition())::blocks,
                chapters.all(),
                solutions,
                book.edition().only());
    }

    private long documentId() {
        long id = 0;
        for (FigureCaptioner.Figures each : figures) {
            GridFigure figure = each.puzzle().figure();
            String grid = figure == null
                    ? ""
                    : figure.givens() + Rule.toText(figure.layout().rules());
            id = 31 * id + (each.puzzle().description() + grid).hashCode();
        }
        return id;
    }

    /** A single grid with no title, label, note or chosen number is drawn without a caption. */
    private void writeSvg(BookContent content, Writer text) throws IOException {
        CaptionedFigure lone = figures.size() == 1
                        && content.solutions().isEmpty()
                        && !settings.book().edition().hasChapters()
                ? figures.getFirst().puzzle()
                : null;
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
