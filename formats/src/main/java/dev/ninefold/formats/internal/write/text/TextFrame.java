package dev.ninefold.formats.internal.write.text;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.WallsAndShading;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One layer of any layout as text, with a placeholder for each cell. A wall stands between two places that lie in
 * different boxes, or between the board and what is outside it. A gap between rows or columns takes up space only if it
 * has a wall somewhere.
 */
public final class TextFrame {
    /** Which walls are drawn. */
    public enum Walls {
        NONE,
        OUTLINE,
        BOXES
    }

    /** What stands on one line of a cell. It must be as wide as the frame's cells. */
    interface CellContent {
        String text(int cell, int line);
    }

    /** Fixed text, and then a line of a cell. */
    private record Placeholder(String before, int cell, int line) {}

    /** Indexed by the arms that meet: 1 up, 2 down, 4 left, 8 right. */
    private static final String JUNCTIONS = " │││─┘┐┤─└┌├─┴┬┼";

    private final Layout layout;
    private final WallsAndShading boxes;
    private final int layer;
    private final Walls walls;
    private final int width;
    private final boolean legend;
    private final boolean[] walledColumn;
    private final List<Placeholder> placeholders = new ArrayList<>();
    private final StringBuilder fixed = new StringBuilder();

    TextFrame(Layout layout, int layer, Walls walls, int height, int width, boolean legend) {
        this.layout = layout;
        this.boxes = WallsAndShading.of(layout);
        this.layer = layer;
        this.walls = walls;
        this.width = width;
        this.legend = legend;
        int side = layout.side();
        walledColumn = new boolean[side + 1];
        for (int i = 0; i < side * (side + 1); i++) {
            walledColumn[i / side] |= wallBefore(i % side, i / side);
        }
        if (legend) {
            addLine("", _ -> " ", column -> centred(column < side ? WallsAndShading.columnLetter(column) : " ", width));
        }
        for (int row = 0; row <= side; row++) {
            addRule(row, width > 1);
            for (int line = 0; line < height && row < side; line++) {
                addCells(row, line, line == height / 2);
            }
        }
    }

    /** One character in the middle of a cell. */
    static String centred(String symbol, int width) {
        return width == 1 ? symbol : " ".repeat(width / 2) + symbol + " ".repeat((width - 1) / 2);
    }

    /** The layer with its placeholders filled. Each line ends in a line break. */
    String fill(CellContent cells) {
        StringBuilder text = new StringBuilder();
        for (Placeholder placeholder : placeholders) {
            text.append(placeholder.before()).append(cells.text(placeholder.cell(), placeholder.line()));
        }
        return text.append(fixed).toString();
    }

    private void addRule(int row, boolean evenWithoutWall) {
        if (evenWithoutWall || IntStream.range(0, layout.side()).anyMatch(column -> wallAbove(row, column))) {
            addLine(
                    "",
                    column -> String.valueOf(JUNCTIONS.charAt(arms(row, column))),
                    column -> (wallAbove(row, column) ? "─" : " ").repeat(width));
        }
    }

    private void addCells(int row, int line, boolean numbered) {
        addLine(numbered ? String.valueOf(row + 1) : "", column -> wallBefore(row, column) ? "│" : " ", column -> {
            int cell = layout.cellAt(layer, row, column);
            if (cell < 0) {
                return " ".repeat(width);
            }
            placeholders.add(new Placeholder(fixed.toString(), cell, line));
            fixed.setLength(0);
            return "";
        });
    }

    private void addLine(String number, IntFunction<String> wall, IntFunction<String> cell) {
        if (legend) {
            fixed.repeat(' ', String.valueOf(layout.side()).length() - number.length())
                    .append(number)
                    .append(' ');
        }
        for (int column = 0; column <= layout.side(); column++) {
            if (walledColumn[column]) {
                String junction = wall.apply(column);
                fixed.append(junction).append("─└┌├┴┬┼".contains(junction) ? '─' : ' ');
            }
            String content = cell.apply(column);
            fixed.append(content);
            if (walls != Walls.NONE) {
                fixed.append(content.endsWith("─") ? '─' : ' ');
            }
        }
        fixed.setLength(fixed.toString().stripTrailing().length());
        fixed.append('\n');
    }

    private int arms(int row, int column) {
        return (wallBefore(row - 1, column) ? 1 : 0)
                | (wallBefore(row, column) ? 2 : 0)
                | (wallAbove(row, column - 1) ? 4 : 0)
                | (wallAbove(row, column) ? 8 : 0);
    }

    private boolean wallAbove(int row, int column) {
        return enclosure(row - 1, column) != enclosure(row, column);
    }

    private boolean wallBefore(int row, int column) {
        return enclosure(row, column - 1) != enclosure(row, column);
    }

    private int enclosure(int row, int column) {
        return switch (walls) {
            case NONE -> 0;
            case OUTLINE -> Math.min(0, boxes.box(layer, row, column));
            case BOXES -> boxes.box(layer, row, column);
        };
    }
}
