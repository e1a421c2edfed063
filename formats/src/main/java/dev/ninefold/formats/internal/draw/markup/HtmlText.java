package dev.ninefold.formats.internal.draw.markup;

import static dev.ninefold.formats.internal.draw.markup.MarkupText.escape;
import static dev.ninefold.formats.internal.draw.markup.MarkupText.number;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.page.Block;
import dev.ninefold.formats.internal.draw.page.PageFrame;
import dev.ninefold.formats.internal.draw.page.TextFlow;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.Point;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** {@link Block}s as one web page that needs no other file. */
public final class HtmlText {

    private static final String STYLE = """
            h2{margin-top:28pt}
            p{margin:0 0 .5em;line-height:1.4;overflow-wrap:anywhere}
            p.small{margin-bottom:.1em;font-size:var(--small)}
            p.display{text-align:center;line-height:1.2}
            hr{margin:28pt 0;border:0}
            .illustration{display:flex;flex-wrap:wrap;justify-content:center;gap:6pt 14pt;\
            margin:10pt 0;break-inside:avoid}
            .illustration>div:first-child,.illustration>div:first-child>svg{max-width:100%}
            .illustration>div+div{flex:1 1 14em;padding-top:6pt}
            .illustration>div:empty{display:none}
            @media print{h2{margin-top:0}h1+h2,h2:first-child{break-before:auto}\
            *+hr,.illustration+.page,ul+.page,p.display+.page{break-before:page}}
            """;

    private HtmlText() {}

    static String style(PageFrame frame) {
        return "main{font-size:" + number(frame.type(11)) + "pt;--small:" + number(frame.type(9)) + "pt}\n" + STYLE;
    }

    public static void write(String title, PageFrame frame, List<Block> blocks, Appendable out) throws IOException {
        out.append(HtmlBook.head(frame, escape(title)))
                .append(style(frame))
                .append("</style>\n</head>\n<body>\n<main>\n")
                .append(title.isEmpty() ? "" : "<h1>" + escape(title) + "</h1>\n");
        writeBlocks(blocks, frame, out);
        out.append("</main>\n</body>\n</html>\n");
    }

    /** A browser makes its own pages, so there are no contents, and no room is left empty. */
    static void writeBlocks(List<Block> blocks, PageFrame frame, Appendable out) throws IOException {
        for (Block block : blocks) {
            out.append(
                    switch (block) {
                        case Block.Part(String heading, var _) ->
                            heading.isEmpty() ? "<hr>\n" : "<h2>" + escape(heading) + "</h2>\n";
                        case Block.Paragraph paragraph -> paragraph(paragraph);
                        case Block.Illustration illustration -> illustration(illustration, frame);
                        case Block.Display(String text, double scale, boolean bold) ->
                            "<p class=\"display\"" + (bold ? " role=\"heading\" aria-level=\"2\"" : "")
                                    + " style=\"font-size:" + number(frame.type(11 * scale)) + "pt"
                                    + (bold ? ";font-weight:bold" : "") + "\">" + escape(text) + "</p>\n";
                        case Block.Key(List<KeyEntry> entries) -> HtmlFigure.key(entries, "1em");
                        case Block.Space _, Block.Reference _ -> "";
                    });
        }
    }

    private static String paragraph(Block.Paragraph paragraph) {
        return "<p" + (paragraph.small() ? " class=\"small\"" : "")
                + (paragraph.indent() == 0 ? "" : " style=\"margin-left:" + paragraph.indent() + "em\"") + ">"
                + (paragraph.lead().isEmpty() ? "" : "<b>" + escape(paragraph.lead()) + "</b> ")
                + escape(paragraph.text()) + "</p>\n";
    }

    private static String illustration(Block.Illustration illustration, PageFrame frame) {
        GridFigure figure = illustration.figure();
        double cell = TextFlow.cellSize(figure, frame);
        double margin = GridDrawer.wallThickness(cell);
        DisplayList picture = SvgPainter.newDisplayList();
        GridDrawer.draw(figure, illustration.overlay(), picture, new Point(margin, margin), cell);
        double width = GridDrawer.width(figure) * cell + 2 * margin;
        double height = GridDrawer.height(figure) * cell + 2 * margin;
        return "<div class=\"illustration\">\n<div style=\"width:" + number(width) + "pt\">\n"
                + SvgPainter.inline(picture, width, height, width / frame.type(11))
                + HtmlFigure.key(figure.key(), "var(--small)") + "</div>\n<div>"
                + illustration.text().stream().map(HtmlText::paragraph).collect(Collectors.joining())
                + "</div>\n</div>\n";
    }
}
