package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Mark.Anchor;
import dev.ninefold.formats.internal.draw.Mark.Lettering;
import dev.ninefold.formats.internal.draw.Mark.Segment;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.WallsAndShading;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Draws a figure of any layout: shading, then thin lines, walls and digits. Its own lengths are in cells. */
final class GridArt {
    private static final double LEGEND = 0.6;
    private static final double BETWEEN_LAYERS = 0.7;
    private static final double LAYER_NAME = 0.9;

    private final Figure figure;
    private final Layout layout;
    private final WallsAndShading walls;
    private final Drawing drawing;
    private final double cell;

    private GridArt(Figure figure, Drawing drawing, double cell) {
        this.figure = figure;
        this.layout = figure.layout();
        this.walls = WallsAndShading.of(layout);
        this.drawing = drawing;
        this.cell = cell;
    }

    static double width(Figure figure) {
        return figure.layersAcross() * (indent(figure) + figure.layout().side() + BETWEEN_LAYERS) - BETWEEN_LAYERS;
    }

    static double height(Figure figure) {
        int down = Math.ceilDiv(figure.layout().layers(), figure.layersAcross());
        return down * (headroom(figure) + figure.layout().side() + BETWEEN_LAYERS) - BETWEEN_LAYERS;
    }

    /** From the figure's left edge to its first cell. */
    static double indent(Figure figure) {
        return figure.legend() ? LEGEND * (figure.layout().side() > 9 ? 1.3 : 1) : 0;
    }

    private static double headroom(Figure figure) {
        return (figure.legend() ? LEGEND : 0) + (figure.layout().layers() > 1 ? LAYER_NAME : 0);
    }

    /** The thickness of walls, half of which lies outside the figure. */
    static double wall(double cell) {
        return Math.min(3, 0.55 + cell * 0.06) * Math.min(1, cell / 8);
    }

    static void draw(Figure figure, Drawing drawing, double x, double y, double cell) {
        GridArt art = new GridArt(figure, drawing, cell);
        int side = figure.layout().side();
        for (int layer = 0; layer < figure.layout().layers(); layer++) {
            int column = layer % figure.layersAcross();
            int row = layer / figure.layersAcross();
            art.drawLayer(
                    layer,
                    x + cell * (indent(figure) + column * (indent(figure) + side + BETWEEN_LAYERS)),
                    y + cell * (headroom(figure) + row * (headroom(figure) + side + BETWEEN_LAYERS)));
        }
    }

    private void drawLayer(int layer, double left, double top) {
        List<Integer> cells = new ArrayList<>();
        for (int i = 0; i < layout.cellCount(); i++) {
            if (layout.place(i).layer() == layer) {
                cells.add(i);
            }
        }
        for (int i : cells) {
            if (walls.shade(i) != WallsAndShading.Shade.NONE) {
                Place place = layout.place(i);
                double grey = walls.shade(i) == WallsAndShading.Shade.LIGHT ? 0.87 : 0.72;
                drawing.add(new Mark.Fill(left + place.column() * cell, top + place.row() * cell, cell, cell, grey));
            }
        }
        drawLines(
                Math.clamp(cell * 0.02, 0.35, 0.7),
                Mark.MUTED,
                left,
                top,
                (row, column) -> layout.cellAt(layer, row, column) >= 0 && !walls.wallAbove(layer, row, column),
                (column, row) -> layout.cellAt(layer, row, column) >= 0 && !walls.wallBefore(layer, row, column));
        drawLines(
                wall(cell),
                Mark.BLACK,
                left,
                top,
                (row, column) -> walls.wallAbove(layer, row, column),
                (column, row) -> walls.wallBefore(layer, row, column));
        if (layout.layers() > 1) {
            double baseline = top - cell * (headroom(figure) - LAYER_NAME + 0.32);
            drawing.add(new Mark.Text(
                    "Layer " + (layer + 1),
                    left,
                    baseline,
                    Anchor.START,
                    new Lettering(cell * 0.54, false, Mark.MUTED)));
        }
        if (figure.legend()) {
            drawLegend(left, top);
        }
        for (int i : cells) {
            Place place = layout.place(i);
            drawCell(i, left + place.column() * cell, top + place.row() * cell);
        }
    }

    /** Each test is asked about a grid line and a step along it. Steps in a row are joined into one segment. */
    private void drawLines(
            double thickness,
            double grey,
            double left,
            double top,
            BiPredicate<Integer, Integer> across,
            BiPredicate<Integer, Integer> down) {
        List<Segment> segments = new ArrayList<>();
        for (int line = 0; line <= layout.side(); line++) {
            double x = left + line * cell;
            double y = top + line * cell;
            for (int[] run : runs(across, line)) {
                segments.add(new Segment(left + run[0] * cell, y, left + run[1] * cell, y));
            }
            for (int[] run : runs(down, line)) {
                segments.add(new Segment(x, top + run[0] * cell, x, top + run[1] * cell));
            }
        }
        if (!segments.isEmpty()) {
            drawing.add(new Mark.Lines(thickness, grey, segments));
        }
    }

    private List<int[]> runs(BiPredicate<Integer, Integer> drawn, int line) {
        List<int[]> runs = new ArrayList<>();
        int start = 0;
        for (int step = 0; step <= layout.side(); step++) {
            if (step == layout.side() || !drawn.test(line, step)) {
                if (step > start) {
                    runs.add(new int[] {start, step});
                }
                start = step + 1;
            }
        }
        return runs;
    }

    private void drawLegend(double left, double top) {
        Lettering type = new Lettering(cell * (cell < 24 ? 0.4 : 0.32), false, Mark.MUTED);
        for (int i = 0; i < layout.side(); i++) {
            drawing.add(new Mark.Text(
                    WallsAndShading.columnLetter(i), left + (i + 0.5) * cell, top - cell * 0.22, Anchor.MIDDLE, type));
            double baseline = top + (i + 0.5) * cell + type.halfHeight();
            drawing.add(new Mark.Text(String.valueOf(i + 1), left - cell * 0.24, baseline, Anchor.END, type));
        }
    }

    private void drawCell(int i, double left, double top) {
        String text = figure.text(i);
        if (!text.isEmpty()) {
            // Small cells need relatively larger digits to stay legible.
            Lettering type = new Lettering(cell * (cell < 18 ? 0.68 : 0.6), figure.isGiven(i), Mark.BLACK);
            drawing.centre(text, left + cell / 2, top + cell / 2, type);
        }
        for (int marks = figure.marks(i); marks != 0; marks &= marks - 1) {
            Box block = Box.ofSize(layout.size());
            int bit = Integer.numberOfTrailingZeros(marks);
            int row = bit / block.columns();
            int column = bit % block.columns();
            drawing.centre(
                    figure.symbol(bit + 1),
                    left + cell * (0.07 + 0.86 * (column + 0.5) / block.columns()),
                    top + cell * (0.07 + 0.86 * (row + 0.5) / block.rows()),
                    new Lettering(cell * 0.78 / Math.max(3, block.columns()), false, Mark.MUTED));
        }
    }
}
