package dev.ninefold.grid.internal.canvas;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.WallsAndShading;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Decoration;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Takes the marks of a layout's rules. Where a line, a sign or a label goes depends on what else wants that place, so
 * those are drawn when all are known.
 */
public final class RuleCanvas {
    private static final double FIRST_INSET = 0.09;
    private static final double NEXT_INSET = 0.065;
    private static final int INSETS = 5;
    private static final int LETTERS = 26;

    private record Sign(double width, Function<Point, List<Mark>> marks) {}

    /** A point on the grid's lines, and a neighbour in the direction in which signs that share it spread. */
    private record Spot(Point centre, Point along) {}

    private final Layout layout;
    private final Symbols symbols;
    private final Map<Depth, Set<Mark>> marks = new EnumMap<>(Depth.class);
    private final LineRouter router = new LineRouter();
    private final List<Runnable> lines = new ArrayList<>();
    private final Map<Spot, List<Sign>> signs = new LinkedHashMap<>();
    private final Map<Place, BitSet> insets = new HashMap<>();
    private final CornerLabels labels = new CornerLabels();
    private final OutsidePlaces outside = new OutsidePlaces();
    private final Map<String, Set<Place>> cellsByName = new HashMap<>();
    private int letters;

    public RuleCanvas(Layout layout, Symbols symbols) {
        this.layout = layout;
        this.symbols = symbols;
        for (Rule rule : layout.rules()) {
            cellsByName.computeIfAbsent(rule.name(), _ -> new HashSet<>()).addAll(rule.cells());
        }
    }

    /** The cells of all the layout's rules that have a name. */
    public Set<Place> cellsOf(String name) {
        return cellsByName.getOrDefault(name, Set.of());
    }

    public String symbol(int digit) {
        return String.valueOf(symbols.symbol(digit));
    }

    /** A name that nothing else on the grid has: a to z, then aa. */
    public String nextLetter() {
        StringBuilder name = new StringBuilder();
        for (int rest = ++letters; rest > 0; rest = (rest - 1) / LETTERS) {
            name.insert(0, (char) ('a' + (rest - 1) % LETTERS));
        }
        return name.toString();
    }

    public void add(Depth depth, Mark mark) {
        marks.computeIfAbsent(depth, _ -> new LinkedHashSet<>()).add(mark);
    }

    /** Colours cells. Of one that a diagonal or a window shades, the edge keeps that shade. */
    public void tint(List<Place> cells, Ink ink) {
        WallsAndShading shading = WallsAndShading.of(layout.base());
        for (Place cell : cells) {
            boolean shaded = shading.shade(layout.cellAt(0, cell.row(), cell.column())) != WallsAndShading.Shade.NONE;
            double half = shaded ? 0.34 : 0.5;
            List<Point> corners =
                    Bounds.around(Point.centreOf(cell), half, half).corners();
            add(Depth.TINT, new Mark.Polygon(corners, ink, shaded ? Stroke.solid(Ink.WHITE, 0.04) : null));
        }
    }

    /** Draws with the path through some cells. Lines with an equal owner are branches of one. */
    public void line(Rule owner, List<Place> cells, Consumer<List<Point>> draw) {
        router.add(owner, cells);
        lines.add(() -> draw.accept(router.path(owner, cells)));
    }

    /** Draws a rule's line as a band: one stroke, and then others within it. */
    public void band(Rule rule, Stroke stroke, Stroke... inlays) {
        line(rule, rule.cells(), path -> {
            add(Depth.CASING, new Mark.Polyline(path, Pens.CASING));
            add(Depth.LINE, new Mark.Polyline(path, stroke));
            for (Stroke inlay : inlays) {
                add(Depth.LINE, new Mark.Polyline(path, inlay));
            }
        });
    }

    /** Outlines cells, inside any outline that they have already. Pieces that meet at a corner are joined there. */
    public void outline(List<Place> cells, Stroke stroke) {
        BitSet taken = new BitSet();
        cells.forEach(cell -> taken.or(insets.computeIfAbsent(cell, _ -> new BitSet())));
        int free = taken.nextClearBit(0);
        cells.forEach(cell -> insets.computeIfAbsent(cell, _ -> new BitSet()).set(free));
        double inset = FIRST_INSET + NEXT_INSET * (free % INSETS);
        for (List<Point> outline : CellGroups.outlines(cells, inset)) {
            add(Depth.OUTLINE, new Mark.Polygon(outline, null, stroke));
        }
        Set<Place> others = new HashSet<>(cells);
        for (List<Place> piece : CellGroups.pieces(cells)) {
            piece.forEach(others::remove);
            for (List<Point> bridge : CellGroups.bridges(piece, others, inset)) {
                add(Depth.OUTLINE, new Mark.Polyline(bridge, Stroke.solid(stroke.ink(), 2 * stroke.width())));
            }
            others.addAll(piece);
        }
    }

    /** Writes in a corner of one of a rule's cells, which are given in reading order. */
    public void label(Rule rule, List<Place> cells, String text) {
        labels.add(rule.name(), cells, text);
    }

    /** Draws a sign of a width around the point between two cells that touch, or beside others that stand there. */
    public void sign(Place a, Place b, double width, Function<Point, List<Mark>> draw) {
        Point centre = Point.centreOf(a).midwayTo(Point.centreOf(b));
        Spot spot = new Spot(centre, a.row() == b.row() ? centre.plus(0, 1) : centre.plus(1, 0));
        signs.computeIfAbsent(spot, _ -> new ArrayList<>()).add(new Sign(width, draw));
    }

    /** Draws a clue around a point outside the frame, before the first cell of a row or a column. */
    public void clue(List<Place> cells, Function<Point, List<Mark>> draw) {
        Place first = cells.getFirst();
        Place second = cells.get(1);
        outside.addStraight(
                CellGroups.moved(first, first.row() - second.row(), first.column() - second.column()), first, draw);
    }

    /** Writes a clue in a place outside the frame, with an arrow to a cell that touches it at a corner. */
    public void slantedClue(Place place, Place first, String text) {
        outside.addSlanted(place, first, text);
    }

    public boolean hasCornerLabels() {
        return !labels.isEmpty();
    }

    /** Everything, in the order of painting. Call it once. */
    public List<Decoration> finish() {
        lines.forEach(Runnable::run);
        Set<Point> signed = signs.keySet().stream().map(Spot::centre).collect(Collectors.toSet());
        labels.marks(signed).forEach(mark -> add(Depth.SIGN, mark));
        signs.forEach(this::spread);
        outside.marks(layout.size()).forEach(mark -> add(Depth.SIGN, mark));
        List<Decoration> all = new ArrayList<>();
        marks.forEach((depth, some) -> some.forEach(mark -> all.add(new Decoration(mark, depth.isOverLines()))));
        return List.copyOf(all);
    }

    private void spread(Spot spot, List<Sign> sharing) {
        double start = -sharing.stream().mapToDouble(Sign::width).sum() / 2;
        for (Sign sign : sharing) {
            Point centre = spot.centre().towards(spot.along(), start + sign.width() / 2, 0);
            sign.marks().apply(centre).forEach(mark -> add(Depth.SIGN, mark));
            start += sign.width();
        }
    }
}
