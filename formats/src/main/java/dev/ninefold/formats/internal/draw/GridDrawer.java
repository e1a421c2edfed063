package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.Segment;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.WallsAndShading;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Decoration;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.RuleDrawing;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.logic.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Draws a grid of any layout: shading, thin lines, walls, the marks of rules, and digits. Its constants and the sizes
 * that it returns are in cells.
 */
public final class GridDrawer {
    private static final double LEGEND = 0.6;
    private static final double BETWEEN_LAYERS = 0.7;
    private static final double LAYER_NAME = 0.9;

    private static final double CORNER_LABEL = 0.25;

    /** How far the label of a rule may be enlarged. */
    private static final double LARGEST_LABEL = 0.48;

    /**
     * Where pencil marks stand in a cell. Among the marks of rules they keep to the middle, and are black.
     *
     * @param fontSizes the size of their font, times the number of them in a row
     */
    private record PencilArea(double left, double top, double width, double height, double fontSizes, double grey) {}

    private static final PencilArea WHOLE_CELL = new PencilArea(0.07, 0.07, 0.86, 0.86, 0.78, Graphic.MUTED);
    private static final PencilArea WITHIN_SIGNS = new PencilArea(0.17, 0.17, 0.66, 0.66, 0.66, Graphic.BLACK);
    private static final PencilArea BELOW_LABELS = new PencilArea(0.17, 0.28, 0.66, 0.57, 0.6, Graphic.BLACK);

    private final GridFigure figure;
    private final Layout layout;
    private final WallsAndShading walls;
    private final RuleDrawing rules;
    private final DisplayList displayList;
    private final StepOverlay overlay;
    private final Point corner;
    private final double cellSize;

    private GridDrawer(GridFigure figure, StepOverlay overlay, DisplayList displayList, Point corner, double cellSize) {
        this.overlay = overlay;
        this.corner = corner;
        this.figure = figure;
        this.layout = figure.layout();
        this.walls = WallsAndShading.of(layout);
        this.rules = figure.rules();
        this.displayList = displayList;
        this.cellSize = cellSize;
    }

    public static double width(GridFigure figure) {
        return figure.layersAcross() * (leftMargin(figure) + figure.bounds().right() + BETWEEN_LAYERS) - BETWEEN_LAYERS;
    }

    public static double height(GridFigure figure) {
        int down = Math.ceilDiv(figure.layout().layers(), figure.layersAcross());
        return down * (topMargin(figure) + figure.bounds().bottom() + BETWEEN_LAYERS) - BETWEEN_LAYERS;
    }

    /** From the figure's left edge to its first cell. */
    public static double leftMargin(GridFigure figure) {
        return (figure.legend() ? LEGEND * (figure.layout().side() > 9 ? 1.3 : 1) : 0)
                - figure.bounds().left();
    }

    private static double topMargin(GridFigure figure) {
        return (figure.legend() ? LEGEND : 0)
                + (figure.layout().layers() > 1 ? LAYER_NAME : 0)
                - figure.bounds().top();
    }

    /** The thickness of walls, in points, half of which lies outside the figure. */
    public static double wallThickness(double cellSize) {
        return Math.clamp(0.55 + cellSize * 0.06, 1.6, 3) * Math.min(1, cellSize / 8);
    }

    public static void draw(GridFigure figure, DisplayList displayList, double x, double y, double cellSize) {
        draw(figure, StepOverlay.none(true), displayList, new Point(x, y), cellSize);
    }

    /** The same with a step on it, from its top-left corner. */
    public static void draw(
            GridFigure figure, StepOverlay overlay, DisplayList displayList, Point corner, double cellSize) {
        GridDrawer drawer = new GridDrawer(figure, overlay, displayList, corner, cellSize);
        for (int layer = 0; layer < figure.layout().layers(); layer++) {
            Point start = drawer.layerCorner(layer);
            drawer.drawLayer(layer, start.x(), start.y());
        }
        new LinkDrawer(displayList, drawer::markCentre, drawer.markRadius()).draw(overlay.arrows());
        for (int cell = 0; cell < figure.layout().cellCount(); cell++) {
            drawer.drawCell(cell);
        }
    }

    private Point layerCorner(int layer) {
        int column = layer % figure.layersAcross();
        int row = layer / figure.layersAcross();
        return corner.plus(
                cellSize * (leftMargin(figure) + column * (leftMargin(figure) + layout.side() + BETWEEN_LAYERS)),
                cellSize * (topMargin(figure) + row * (topMargin(figure) + layout.side() + BETWEEN_LAYERS)));
    }

    private Point cellCorner(int cell) {
        Place place = layout.place(cell);
        return layerCorner(place.layer()).plus(place.column() * cellSize, place.row() * cellSize);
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
                displayList.add(new Graphic.Fill(
                        left + place.column() * cellSize, top + place.row() * cellSize, cellSize, cellSize, grey));
            }
        }
        cells.forEach(this::drawTint);
        drawDecorations(false, left, top);
        drawLines(
                Math.clamp(cellSize * 0.02, 0.35, 0.7),
                Graphic.MUTED,
                left,
                top,
                (row, column) -> layout.cellAt(layer, row, column) >= 0 && !walls.wallAbove(layer, row, column),
                (column, row) -> layout.cellAt(layer, row, column) >= 0 && !walls.wallBefore(layer, row, column));
        drawLines(
                wallThickness(cellSize),
                Graphic.BLACK,
                left,
                top,
                (row, column) -> walls.wallAbove(layer, row, column),
                (column, row) -> walls.wallBefore(layer, row, column));
        drawDecorations(true, left, top);
        if (layout.layers() > 1) {
            double baseline = top - cellSize * (topMargin(figure) - LAYER_NAME + 0.32);
            displayList.add(new Graphic.Text(
                    "Layer " + (layer + 1),
                    left,
                    baseline,
                    Anchor.START,
                    new TextStyle(displayList.legible(cellSize * 0.54, cellSize), false, Graphic.MUTED)));
        }
        if (figure.legend()) {
            drawLegend(left, top);
        }
    }

    private void drawTint(int cell) {
        StepOverlay.Tint tint = overlay.tints().get(cell);
        if (tint != null) {
            Point at = cellCorner(cell);
            List<Point> square = List.of(at, at.plus(cellSize, 0), at.plus(cellSize, cellSize), at.plus(0, cellSize));
            displayList.add(new Graphic.Path(square, true, new Ink(tint.rgb), null));
        }
    }

    private void drawDecorations(boolean overLines, double left, double top) {
        for (Decoration decoration : rules.decorations()) {
            if (decoration.overLines() == overLines) {
                legible(decoration.mark()).forEach(mark -> displayList.add(mark, left, top, cellSize));
            }
        }
    }

    /** A label that is too small is enlarged, on white. One in the corner of a cell grows away from that corner. */
    private List<Mark> legible(Mark mark) {
        if (!(mark instanceof Mark.Label label) || labelSize(label.size()) == label.size()) {
            return List.of(mark);
        }
        Bounds old = label.bounds();
        Mark.Label larger = new Mark.Label(label.text(), label.centre(), labelSize(label.size()), label.ink());
        boolean inCorner = rules.hasCornerLabels() && old.top() % 1 < 0.2 && old.bottom() % 1 < 0.45 && old.top() > 0;
        if (inCorner) {
            Point centre = label.centre()
                    .plus(
                            (larger.bounds().width() - old.width()) / 2,
                            (larger.bounds().height() - old.height()) / 2);
            larger = new Mark.Label(label.text(), centre, larger.size(), label.ink());
        }
        return List.of(new Mark.Polygon(larger.bounds().corners(), Ink.WHITE, null), larger);
    }

    private double labelSize(double size) {
        return Math.max(size, displayList.legible(0, LARGEST_LABEL * cellSize) / cellSize);
    }

    /**
     * The smallest cell in which all of a figure's type has some size. Pencil marks and quadruples cannot be enlarged.
     */
    public static double smallestCell(GridFigure figure, double type) {
        if (figure.givens().hasMarks()) {
            return type * figure.marksAcross() / BELOW_LABELS.fontSizes();
        }
        double label = figure.smallestLabel();
        return type / (figure.layout().ruleNames().contains("quad") ? label : label < 1 ? LARGEST_LABEL : 1);
    }

    /**
     * Draws the grid's edges for which {@code across} or {@code down} holds. Each is given the number of a grid line
     * and a position along it. Adjacent edges are joined into one segment.
     */
    private void drawLines(
            double thickness,
            double grey,
            double left,
            double top,
            BiPredicate<Integer, Integer> across,
            BiPredicate<Integer, Integer> down) {
        List<Segment> segments = new ArrayList<>();
        for (int line = 0; line <= layout.side(); line++) {
            double x = left + line * cellSize;
            double y = top + line * cellSize;
            for (int[] run : runs(across, line)) {
                segments.add(new Segment(left + run[0] * cellSize, y, left + run[1] * cellSize, y));
            }
            for (int[] run : runs(down, line)) {
                segments.add(new Segment(x, top + run[0] * cellSize, x, top + run[1] * cellSize));
            }
        }
        if (!segments.isEmpty()) {
            displayList.add(new Graphic.Lines(thickness, grey, segments));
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
        TextStyle style = new TextStyle(
                displayList.legible(cellSize * (cellSize < 24 ? 0.4 : 0.32), cellSize), false, Graphic.MUTED);
        for (int i = 0; i < layout.side(); i++) {
            displayList.add(new Graphic.Text(
                    overlay.letters() ? WallsAndShading.columnLetter(i) : String.valueOf(i + 1),
                    left + (i + 0.5) * cellSize,
                    top + cellSize * (rules.bounds().top() - 0.22),
                    Anchor.MIDDLE,
                    style));
            double baseline = top + (i + 0.5) * cellSize + style.halfHeight();
            double end = left + cellSize * (rules.bounds().left() - 0.24);
            displayList.add(new Graphic.Text(String.valueOf(i + 1), end, baseline, Anchor.END, style));
        }
    }

    private void drawCell(int cell) {
        String text = figure.text(cell);
        if (!text.isEmpty()) {
            // Small cells need relatively larger digits to stay legible.
            double size = cellSize * (cellSize < 18 ? 0.68 : 0.6);
            // A digit makes way for an enlarged label in its corner.
            double grown = rules.hasCornerLabels() ? labelSize(CORNER_LABEL) - CORNER_LABEL : 0;
            TextStyle style = new TextStyle(
                    displayList.legible(size - grown * cellSize / 2, cellSize), figure.isGiven(cell), Graphic.BLACK);
            Point middle = cellCorner(cell).plus(cellSize * (0.5 + 0.6 * grown), cellSize * (0.5 + 0.8 * grown));
            displayList.addCentred(text, middle.x(), middle.y(), style);
        }
        for (int marks = figure.marks(cell); marks != 0; marks &= marks - 1) {
            drawMark(new Candidate(cell, Integer.numberOfTrailingZeros(marks) + 1));
        }
    }

    private void drawMark(Candidate mark) {
        Point centre = markCentre(mark);
        StepOverlay.Role role = overlay.roles().get(mark);
        if (role != null) {
            // In black and white, a ring tells a candidate that goes from those of the pattern.
            Stroke ring = role == StepOverlay.Role.REMOVED ? Stroke.solid(Ink.BLACK, markRadius() / 7) : null;
            displayList.add(new Graphic.Disc(centre, markRadius(), new Ink(role.rgb), ring));
        }
        double size = cellSize * pencilArea().fontSizes() / figure.marksAcross();
        displayList.addCentred(
                figure.symbol(mark.digit()),
                centre.x(),
                centre.y(),
                new TextStyle(size, role != null, role == null ? pencilArea().grey() : Graphic.WHITE));
    }

    private PencilArea pencilArea() {
        return rules.decorations().isEmpty() ? WHOLE_CELL : rules.hasCornerLabels() ? BELOW_LABELS : WITHIN_SIGNS;
    }

    private Point markCentre(Candidate mark) {
        PencilArea area = pencilArea();
        Box block = Box.ofSize(layout.size());
        int row = (mark.digit() - 1) / block.columns();
        int column = (mark.digit() - 1) % block.columns();
        return cellCorner(mark.cell())
                .plus(
                        cellSize * (area.left() + area.width() * (column + 0.5) / block.columns()),
                        cellSize * (area.top() + area.height() * (row + 0.5) / block.rows()));
    }

    private double markRadius() {
        return 0.5 * cellSize * pencilArea().width() / figure.marksAcross();
    }
}
