package dev.ninefold.formats.internal.draw;

import static dev.ninefold.formats.internal.draw.Markup.escape;
import static dev.ninefold.formats.internal.draw.Markup.number;

import dev.ninefold.formats.internal.draw.Mark.Anchor;
import dev.ninefold.formats.internal.draw.Mark.Lettering;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Paints drawings as SVG, with plain attributes and no style sheet, which is what layout software imports best. */
public final class Svg {
    private static final double CELL = 32;
    private static final double GAP = 28;
    private static final double HEADING = 40;

    private final Appendable out;

    private Svg(Appendable out, double width, double height, String title) throws IOException {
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
                Markup.FONTS,
                escape(title.isEmpty() ? "Sudoku" : title)));
        paint(new Mark.Fill(0, 0, width, height, 1));
    }

    /** The grid and nothing else. Its title is for readers of the file, and is not drawn. */
    public static void grid(Figure figure, String title, Appendable out) throws IOException {
        double margin = GridArt.wall(CELL);
        Drawing drawing = drawing();
        GridArt.draw(figure, drawing, margin, margin, CELL);
        Svg svg = new Svg(
                out, GridArt.width(figure) * CELL + 2 * margin, GridArt.height(figure) * CELL + 2 * margin, title);
        svg.paint(drawing);
        out.append("</svg>\n");
    }

    /** A whole volume as one sheet of captioned grids. */
    public static void sheet(Volume volume, Appendable out) throws IOException {
        List<Exhibit> puzzles = volume.puzzles();
        double width = Math.clamp(
                puzzles.stream()
                        .map(Exhibit::figure)
                        .filter(Objects::nonNull)
                        .mapToDouble(figure -> GridArt.width(figure) * CELL)
                        .max()
                        .orElse(0),
                9 * CELL,
                17 * CELL);
        Slot tall = new Slot(width, 2 * width);
        Slot slot = new Slot(
                width, puzzles.stream().mapToDouble(tall::heightOf).max().orElse(width));
        int columns = Math.clamp((int) Math.ceil(Math.sqrt(puzzles.size())), 1, 4);
        String second = volume.solutions().isEmpty() ? "" : "Solutions";
        double middle = GAP + height(volume.title(), puzzles, columns, slot);
        double height = middle + height(second, volume.solutions(), columns, slot);
        Svg svg = new Svg(out, GAP + columns * (width + GAP), height, volume.title());
        svg.section(volume.title(), puzzles, columns, slot, GAP);
        svg.section(second, volume.solutions(), columns, slot, middle);
        out.append("</svg>\n");
    }

    private static double height(String heading, List<Exhibit> exhibits, int columns, Slot slot) {
        return (heading.isEmpty() ? 0 : HEADING) + Math.ceilDiv(exhibits.size(), columns) * (slot.height() + GAP);
    }

    private void section(String heading, List<Exhibit> exhibits, int columns, Slot slot, double y) throws IOException {
        Drawing words = drawing();
        words.fit(heading, GAP, y + 18, Anchor.START, new Lettering(22, true, Mark.BLACK), columns * slot.width());
        paint(words);
        double top = heading.isEmpty() ? y : y + HEADING;
        for (int i = 0; i < exhibits.size(); i++) {
            int row = i / columns;
            Drawing drawing = drawing();
            slot.draw(
                    exhibits.get(i),
                    drawing,
                    GAP + (i % columns) * (slot.width() + GAP),
                    top + row * (slot.height() + GAP));
            out.append("<g>\n");
            paint(drawing);
            out.append("</g>\n");
        }
    }

    /** The viewer picks the font, so widths are a generous guess. East Asian characters and emoji are square. */
    private static Drawing drawing() {
        return new Drawing((text, type) -> type.size()
                * text.codePoints().mapToDouble(c -> c < 0x2E80 ? 0.58 : 1.05).sum());
    }

    private void paint(Drawing drawing) throws IOException {
        for (Mark mark : drawing.marks()) {
            paint(mark);
        }
    }

    private void paint(Mark mark) throws IOException {
        out.append(
                switch (mark) {
                    case Mark.Fill fill ->
                        "<rect" + at(fill.x(), fill.y()) + " width=\"" + number(fill.width()) + "\" height=\""
                                + number(fill.height()) + "\"" + fill(fill.grey()) + "/>\n";
                    case Mark.Lines lines ->
                        "<path fill=\"none\" stroke=\"" + colour(lines.grey())
                                + "\" stroke-linecap=\"square\" stroke-width=\"" + number(lines.thickness()) + "\" d=\""
                                + path(lines.segments()) + "\"/>\n";
                    case Mark.Text(String text, double x, double y, Anchor anchor, Lettering type) ->
                        "<text" + at(x, y) + " font-size=\"" + number(type.size()) + "\""
                                + (type.bold() ? " font-weight=\"bold\"" : "") + anchor(anchor) + fill(type.grey())
                                + ">" + escape(text) + "</text>\n";
                });
    }

    private static String at(double x, double y) {
        return " x=\"" + number(x) + "\" y=\"" + number(y) + "\"";
    }

    private static String anchor(Anchor anchor) {
        return anchor == Anchor.MIDDLE ? "" : " text-anchor=\"" + anchor.name().toLowerCase(Locale.ROOT) + "\"";
    }

    private static String fill(double grey) {
        return grey == Mark.BLACK ? "" : " fill=\"" + colour(grey) + "\"";
    }

    private static String colour(double grey) {
        return "#" + HexFormat.of().toHexDigits((byte) Math.round(grey * 255)).repeat(3);
    }

    private static String path(List<Mark.Segment> segments) {
        StringBuilder path = new StringBuilder();
        for (Mark.Segment line : segments) {
            path.append("M" + number(line.x1()) + " " + number(line.y1()));
            path.append("L" + number(line.x2()) + " " + number(line.y2()));
        }
        return path.toString();
    }
}
