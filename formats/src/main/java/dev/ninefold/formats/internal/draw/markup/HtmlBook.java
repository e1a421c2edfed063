package dev.ninefold.formats.internal.draw.markup;

import static dev.ninefold.formats.internal.draw.markup.MarkupText.escape;
import static dev.ninefold.formats.internal.draw.markup.MarkupText.number;

import dev.ninefold.formats.book.Half;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.page.Block;
import dev.ninefold.formats.internal.draw.page.BookContent;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.draw.page.FigureArea;
import dev.ninefold.formats.internal.draw.page.PageFrame;
import dev.ninefold.formats.internal.draw.page.PageOfFigures;
import java.io.IOException;
import java.util.List;

/** A book as one web page that needs no other file, and that prints with the page breaks of the PDF. */
public final class HtmlBook {
    private HtmlBook() {}

    public static void write(BookContent content, Appendable out) throws IOException {
        String title = escape(content.title());
        PageFrame frame = content.frame();
        List<Block> front =
                content.only() == Half.SOLUTIONS ? List.of() : content.front().apply(List.of());
        boolean hasTitlePage = front.stream().anyMatch(Block.Display.class::isInstance);
        boolean hasText = !front.isEmpty() || content.shownChapters().stream().anyMatch(BookContent.Chapter::hasText);
        out.append(head(frame, title))
                .append(HtmlTable.STYLE)
                .append(hasText ? HtmlText.style(frame) : "")
                .append("</style>\n</head>\n<body>\n<main>\n")
                .append(title.isEmpty() || hasTitlePage ? "" : "<h1>" + title + "</h1>\n");
        HtmlText.writeBlocks(front, frame, out);
        for (BookContent.Chapter chapter : content.shownChapters()) {
            if (chapter.opener().isEmpty() && !chapter.title().isEmpty()) {
                out.append("<h2>" + escape(chapter.title()) + "</h2>\n");
            }
            HtmlText.writeBlocks(chapter.opener(), frame, out);
            double above = chapter.instruction().isEmpty() ? 0 : 3 * frame.type(11);
            out.append(above == 0 ? "" : "<p>" + escape(chapter.instruction()) + "</p>\n");
            writePages(PageOfFigures.ofPuzzles(chapter.puzzles(), frame, content.perPage(), above), "Puzzle ", out);
        }
        out.append(content.shownSolutions().isEmpty() ? "" : "<h2>Solutions</h2>\n");
        writePages(PageOfFigures.ofSolutions(content.shownSolutions(), frame), "Solution ", out);
        out.append("</main>\n</body>\n</html>\n");
    }

    private static void writePages(List<PageOfFigures> pages, String kind, Appendable out) throws IOException {
        for (PageOfFigures page : pages) {
            FigureArea area = page.area();
            out.append("<div class=\"page\" style=\"--slot:" + number(area.width() - 2) + "pt;--caption:"
                    + number(area.captionSize()) + "pt\">\n");
            for (CaptionedFigure captioned : page.figures()) {
                out.append(figure(captioned, area, kind));
            }
            out.append("</div>\n");
        }
    }

    /** The head of the page, up to the middle of its style sheet. */
    static String head(PageFrame frame, String title) {
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%1$s</title>
            <style>
            body{max-width:%2$spt;margin:2rem auto;padding:0 1rem;font-family:%3$s;color:#000;background:#fff}
            h1,h2{margin:0 0 14pt;padding-bottom:4pt;border-bottom:1px solid;font-size:18pt;line-height:1.2;\
            overflow-wrap:anywhere;break-after:avoid}
            .page{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%%,var(--slot)),1fr));\
            align-items:end;gap:18pt;margin-bottom:24pt}
            .page>div{display:flex;justify-content:center}
            figure{width:min(100%%,var(--width));margin:0;container-type:inline-size;break-inside:avoid}
            figure>table,figure>div{font-size:calc((100cqw - 3px)/var(--em))}
            figcaption{display:flex;gap:.65em;margin-bottom:.3em;font-size:var(--caption);line-height:1.2}
            figcaption span{overflow-wrap:anywhere}
            figcaption .note{flex:none;max-width:65%%;margin-left:auto;color:#595959;text-align:right}
            figure p{margin:0;padding:2em 1em;background:#f2f2f2;font-size:var(--caption);overflow-wrap:anywhere}
            @page{size:%4$spt %5$spt;margin:%7$spt %7$spt %7$spt %6$spt;\
            @bottom-center{content:counter(page);font:9pt %3$s}}
            @page :left{margin-left:%7$spt;margin-right:%6$spt}
            @media print{body{max-width:none;margin:0;padding:0}.page{margin:0}.page+.page,h2{break-before:page}}
            """.formatted(
                        title.isEmpty() ? "Sudoku" : title,
                        number(frame.bodyWidth()),
                        MarkupText.FONTS,
                        number(frame.width()),
                        number(frame.height()),
                        number(frame.innerMargin()),
                        number(frame.outerMargin()));
    }

    private static String figure(CaptionedFigure captioned, FigureArea area, String kind) {
        GridFigure figure = captioned.figure();
        String note = escape(captioned.note());
        double width = area.widthWithKey(captioned);
        return "<div><figure style=\"--width:" + number(width) + "pt"
                + (figure == null
                        ? ""
                        : ";--em:"
                                + number(GridDrawer.width(figure)
                                        * HtmlTable.CELL_EM
                                        * (width / area.widthOf(captioned))))
                + "\">\n<figcaption><b>" + escape(captioned.number()) + "</b>"
                + (captioned.label().isEmpty() ? "" : " <span>" + escape(captioned.label()) + "</span>")
                + (figure == null || note.isEmpty() ? "" : " <span class=\"note\">" + note + "</span>")
                + "</figcaption>\n"
                + (figure == null
                        ? "<p>" + note + "</p>\n"
                        : HtmlFigure.grid(figure, kind + captioned.number())
                                + HtmlFigure.key(figure.key(), number(area.keySize(figure)) + "pt"))
                + "</figure></div>\n";
    }
}
