package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A frame of box-drawing characters, held until it closes, since it may show each cell as a block of several lines.
 *
 * <pre>
 * ┌──────────
 * │ .2.         a blank cell has its candidates in their places, and dots for the rest
 * │ .5.  3      a filled cell is its digit amid spaces
 * │ 78.
 * │             a rule or a spacer follows each row of blocks
 * </pre>
 */
final class Drawing {
    private static final int MAX_LINES = 160;
    private static final String OPEN_BELOW = "│┌┐├┤┬┼";

    private final List<String> lines = new ArrayList<>();

    static boolean opens(String line) {
        return line.stripLeading().startsWith("┌");
    }

    /** Takes the line if it is part of the frame. */
    boolean add(String line) {
        boolean framed = lines.size() < MAX_LINES
                && Cells.count(line, '─', '╿') > 0
                && (lines.isEmpty() || !opens(line) || line.indexOf('┼') > 0 || line.indexOf('┴') > 0);
        return framed && lines.add(line);
    }

    boolean isClosed() {
        return lines.getLast().chars().noneMatch(mark -> OPEN_BELOW.indexOf(mark) >= 0 || (mark >= '═' && mark <= '╬'));
    }

    List<String> lines() {
        return lines;
    }

    /** The cells, if each is drawn as a block; otherwise null. */
    @Nullable
    List<String> blocks() {
        for (int size = 2; size <= Box.MAX_SIZE; size++) {
            int height = Box.ofSize(size).rows();
            int rows = (lines.size() - 1) / (height + 1);
            boolean samurai = size == 9 && rows == Cells.SAMURAI_SIDE;
            if ((rows == size || samurai) && rows * (height + 1) + 1 == lines.size()) {
                List<String> cells = blocks(height, size / height);
                if (cells != null && cells.size() == (samurai ? Cells.SAMURAI : size * size)) {
                    return cells;
                }
            }
        }
        return null;
    }

    private @Nullable List<String> blocks(int height, int width) {
        int left = lines.getFirst().indexOf('┌');
        int right = lines.stream().mapToInt(String::length).max().orElseThrow();
        List<String> cells = new ArrayList<>();
        for (int top = 1; top < lines.size(); top += height + 1) {
            if (!ink(top + height, 1, left, right).isEmpty()) {
                return null;
            }
            int start = left;
            for (int column = left; column <= right; column++) {
                if (ink(top, height, column, column + 1).isEmpty()) {
                    String ink = ink(top, height, start, column);
                    if (ink.length() == 1) {
                        cells.add(ink);
                    } else if (ink.length() == height * width) {
                        cells.add(Cells.CANDIDATES + ink.replace(".", ""));
                    } else if (!ink.isEmpty()) {
                        return null;
                    }
                    start = column + 1;
                }
            }
        }
        return cells;
    }

    /** What stands in a rectangle, apart from spaces and the frame. */
    private String ink(int top, int height, int left, int right) {
        StringBuilder ink = new StringBuilder();
        for (String line : lines.subList(top, top + height)) {
            for (int i = left; i < Math.min(right, line.length()); i++) {
                char mark = line.charAt(i);
                if (mark != ' ' && (mark < '─' || mark > '╿')) {
                    ink.append(mark);
                }
            }
        }
        return ink.toString();
    }
}
