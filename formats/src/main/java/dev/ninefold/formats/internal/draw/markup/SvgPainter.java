package dev.ninefold.formats.internal.draw.markup;

import static dev.ninefold.formats.internal.draw.markup.MarkupText.escape;
import static dev.ninefold.formats.internal.draw.markup.MarkupText.number;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.KeyDrawer;
import dev.ninefold.formats.internal.draw.page.BookContent;
import dev.ninefold.formats.internal.draw.page.CaptionedFigure;
import dev.ninefold.formats.internal.draw.page.FigureArea;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Paints display lists as SVG, with plain attributes and no style sheet, which is what layout software imports best.
 */
public final class SvgPainter {
    static final double CELL = 32;

    private static final double NARROWEST_KEY = 8 * CELL;
    private static final double GAP = 28;
    private static final double HEADING = 40;

    private final Appendable out;

    private SvgPainter(Appendable out, double width, double height, String title) throws IOException {
        this.out = out;
        out.append(String.format(
                Locale.ROOT,
                """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$spt" height="%2$spt" viewBox="0 0 %1$s %2$s" \
                role="img" font-family="%3$s" text-anchor="middle">
                <title>%4$s</title>
                """,
                number(width),
                number(height),
                MarkupText.FONTS,
                escape(title.isEmpty() ? "Sudoku" : title)));
        paint(new Graphic.Fill(0, 0, width, height, 1));
    }

    /** The grid and its key, with no caption. Its title is for readers of the file, and is not drawn. */
    public static void grid(GridFigure figure, String title, Appendable out) throws IOException {
        double margin = GridDrawer.wallThickness(CELL);
        DisplayList displayList = newDisplayList();
        double across = GridDrawer.width(figure) * CELL;
        double down = GridDrawer.height(figure) * CELL;
        double width = figure.key().isEmpty() ? across : Math.max(across, NARROWEST_KEY);
        KeyDrawer key = new KeyDrawer(figure.key(), width, Math.max(9, width / 45));
        GridDrawer.draw(figure, displayList, margin + (width - across) / 2, margin, CELL);
        key.draw(displayList, margin, margin + down);
        SvgPainter svg = new SvgPainter(out, width + 2 * margin, down + key.height() + 2 * margin, title);
        svg.paint(displayList);
        out.append("</svg>\n");
    }

    /**
     * An element for a web page, which a screen reader passes over. It is {@code em} times as wide as the font's size.
     */
    static String inline(DisplayList displayList, double width, double height, double em) {
        return "<svg aria-hidden=\"true\" viewBox=\"0 0 " + number(width) + " " + number(height)
                + "\" text-anchor=\"middle\" style=\"display:block;flex:none;background:#fff;width:" + number(em)
                + "em\">\n"
                + displayList.graphics().stream().map(SvgPainter::element).collect(Collectors.joining())
                + "</svg>\n";
    }

    /** A whole book as one sheet of captioned grids. */
    public static void sheet(BookContent content, Appendable out) throws IOException {
        List<CaptionedFigure> puzzles = content.shownChapters().stream()
                .flatMap(chapter -> chapter.puzzles().stream())
                .toList();
        List<CaptionedFigure> solutions = content.shownSolutions();
        List<CaptionedFigure> leading = puzzles.isEmpty() ? solutions : puzzles;
        double width = Math.clamp(
                leading.stream()
                        .map(CaptionedFigure::figure)
                        .filter(Objects::nonNull)
                        .mapToDouble(figure -> GridDrawer.width(figure) * CELL)
                        .max()
                        .orElse(0),
                9 * CELL,
                17 * CELL);
        FigureArea tall = new FigureArea(width, 2 * width, 0);
        FigureArea area = new FigureArea(
                width, leading.stream().mapToDouble(tall::heightOf).max().orElse(width), 0);
        int columns = Math.clamp((int) Math.ceil(Math.sqrt(leading.size())), 1, 4);
        String second = solutions.isEmpty() ? "" : "Solutions";
        double middle = GAP + height(content.title(), puzzles, columns, area);
        double height = middle + height(second, solutions, columns, area);
        SvgPainter svg = new SvgPainter(out, GAP + columns * (width + GAP), height, content.title());
        svg.section(content.title(), puzzles, columns, area, GAP);
        svg.section(second, solutions, columns, area, middle);
        out.append("</svg>\n");
    }

    private static double height(String heading, List<CaptionedFigure> figures, int columns, FigureArea area) {
        return (heading.isEmpty() ? 0 : HEADING) + Math.ceilDiv(figures.size(), columns) * (area.height() + GAP);
    }

    private void section(String heading, List<CaptionedFigure> figures, int columns, FigureArea area, double y)
            throws IOException {
        DisplayList words = newDisplayList();
        words.addFitted(
                heading, GAP, y + 18, Anchor.START, new TextStyle(22, true, Graphic.BLACK), columns * area.width());
        paint(words);
        double top = heading.isEmpty() ? y : y + HEADING;
        for (int i = 0; i < figures.size(); i++) {
            int row = i / columns;
            DisplayList displayList = newDisplayList();
            area.draw(
                    figures.get(i),
                    displayList,
                    GAP + (i % columns) * (area.width() + GAP),
                    top + row * (area.height() + GAP));
            out.append("<g>\n");
            paint(displayList);
            out.append("</g>\n");
        }
    }

    /** The viewer picks the font, so widths are a generous guess. East Asian characters and emoji are square. */
    static DisplayList newDisplayList() {
        return new DisplayList(
                (text, style) -> style.size()
                        * text.codePoints()
                                .mapToDouble(c -> c < 0x2E80 ? 0.58 : 1.05)
                                .sum(),
                0);
    }

    private void paint(DisplayList displayList) throws IOException {
        for (Graphic graphic : displayList.graphics()) {
            paint(graphic);
        }
    }

    private void paint(Graphic graphic) throws IOException {
        out.append(element(graphic));
    }

    private static String element(Graphic graphic) {
        return switch (graphic) {
            case Graphic.Path path -> SvgShapes.path(path);
            case Graphic.Disc disc -> SvgShapes.disc(disc);
            case Graphic.Fill fill ->
                "<rect" + at(fill.x(), fill.y()) + " width=\"" + number(fill.width()) + "\" height=\""
                        + number(fill.height()) + "\"" + fill(fill.grey()) + "/>\n";
            case Graphic.Lines lines ->
                "<path fill=\"none\" stroke=\"" + colour(lines.grey())
                        + "\" stroke-linecap=\"square\" stroke-width=\"" + number(lines.thickness()) + "\" d=\""
                        + path(lines.segments()) + "\"/>\n";
            case Graphic.Text(String text, double x, double y, Anchor anchor, TextStyle style) ->
                "<text" + at(x, y) + " font-size=\"" + number(style.size()) + "\""
                        + (style.bold() ? " font-weight=\"bold\"" : "") + anchor(anchor) + fill(style.grey())
                        + ">" + escape(text) + "</text>\n";
        };
    }

    private static String at(double x, double y) {
        return " x=\"" + number(x) + "\" y=\"" + number(y) + "\"";
    }

    private static String anchor(Anchor anchor) {
        return anchor == Anchor.MIDDLE ? "" : " text-anchor=\"" + anchor.name().toLowerCase(Locale.ROOT) + "\"";
    }

    private static String fill(double grey) {
        return grey == Graphic.BLACK ? "" : " fill=\"" + colour(grey) + "\"";
    }

    private static String colour(double grey) {
        return "#" + HexFormat.of().toHexDigits((byte) Math.round(grey * 255)).repeat(3);
    }

    private static String path(List<Graphic.Segment> segments) {
        StringBuilder path = new StringBuilder();
        for (Graphic.Segment line : segments) {
            path.append("M" + number(line.x1()) + " " + number(line.y1()));
            path.append("L" + number(line.x2()) + " " + number(line.y2()));
        }
        return path.toString();
    }
}
