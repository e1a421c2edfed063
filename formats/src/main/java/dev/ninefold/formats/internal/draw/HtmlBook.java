package dev.ninefold.formats.internal.draw;

import static dev.ninefold.formats.internal.draw.Markup.escape;
import static dev.ninefold.formats.internal.draw.Markup.number;

import java.io.IOException;

/** A volume as one web page that needs no other file, and that prints with the page breaks of the PDF. */
public final class HtmlBook {
    private HtmlBook() {}

    public static void write(Volume volume, Appendable out) throws IOException {
        String title = escape(volume.title());
        out.append(head(volume, title))
                .append(HtmlTable.STYLE)
                .append("</style>\n</head>\n<body>\n<main>\n")
                .append(title.isEmpty() ? "" : "<h1>" + title + "</h1>\n");
        for (Page page : Page.all(volume)) {
            Slot slot = page.slot();
            out.append(page.solutions() && page.opens() ? "<h2>Solutions</h2>\n" : "")
                    .append("<div class=\"page\" style=\"--slot:" + number(slot.width() - 2) + "pt;--caption:"
                            + number(slot.captionSize()) + "pt\">\n");
            for (Exhibit exhibit : page.exhibits()) {
                out.append(figure(exhibit, slot, page.solutions() ? "Solution " : "Puzzle "));
            }
            out.append("</div>\n");
        }
        out.append("</main>\n</body>\n</html>\n");
    }

    /** The head of the page, up to the middle of its style sheet. */
    private static String head(Volume volume, String title) {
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
                        number(volume.bodyWidth()),
                        Markup.FONTS,
                        number(volume.width()),
                        number(volume.height()),
                        number(volume.inner()),
                        number(volume.outer()));
    }

    private static String figure(Exhibit exhibit, Slot slot, String kind) {
        Figure figure = exhibit.figure();
        String note = escape(exhibit.note());
        return "<div><figure style=\"--width:" + number(slot.widthOf(exhibit)) + "pt"
                + (figure == null ? "" : ";--em:" + number(GridArt.width(figure) * HtmlTable.CELL_EM))
                + "\">\n<figcaption><b>" + escape(exhibit.number()) + "</b>"
                + (exhibit.label().isEmpty() ? "" : " <span>" + escape(exhibit.label()) + "</span>")
                + (figure == null || note.isEmpty() ? "" : " <span class=\"note\">" + note + "</span>")
                + "</figcaption>\n"
                + (figure == null ? "<p>" + note + "</p>\n" : HtmlTable.of(figure, kind + exhibit.number()))
                + "</figure></div>\n";
    }
}
