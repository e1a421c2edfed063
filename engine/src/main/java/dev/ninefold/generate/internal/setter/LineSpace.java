package dev.ninefold.generate.internal.setter;

import dev.ninefold.grid.Rule;
import java.util.Arrays;
import java.util.List;

/**
 * The room that the lines of a draft leave. Lines share no cell, but for an arrow's circle in a dense puzzle. They do
 * not cross, and few run side by side.
 */
final class LineSpace {
    private static final List<String> LINES =
            Arrays.stream(LineKind.values()).map(line -> line.rule).toList();

    private final GridImages images;
    private final boolean[] taken;

    /** For each cell, whether a line passes through its bottom right corner. */
    private final boolean[] corners;

    /** The circles of arrows, where further arrows may start. */
    private final boolean[] circles;

    private final boolean sharesCircles;
    private int takenCount;

    /** @param sharesCircles whether the lines to come are arrows that may start in the circles of others */
    LineSpace(Draft draft, GridImages images, boolean sharesCircles) {
        this.images = images;
        this.sharesCircles = sharesCircles;
        circles = new boolean[draft.layout().cellCount()];
        taken = new boolean[draft.layout().cellCount()];
        corners = new boolean[taken.length];
        for (Rule rule : draft.rules()) {
            if (LINES.contains(rule.name())) {
                int[] cells = draft.layout().cellsOf(rule);
                take(cells);
                circles[cells[0]] = rule.name().equals(LineKind.ARROW.rule);
            }
        }
    }

    LineSpace(LineSpace other) {
        images = other.images;
        taken = other.taken.clone();
        corners = other.corners.clone();
        circles = other.circles;
        sharesCircles = other.sharesCircles;
        takenCount = other.takenCount;
    }

    boolean isTaken(int cell) {
        return taken[cell];
    }

    boolean mayStartIn(int cell) {
        return !taken[cell] || (sharesCircles && circles[cell]);
    }

    /** The share of the grid that lines cover, in hundredths. */
    int percentTaken() {
        return 100 * takenCount / taken.length;
    }

    void take(int[] line) {
        for (int i = 0; i < line.length; i++) {
            takenCount += taken[line[i]] ? 0 : 1;
            taken[line[i]] = true;
            if (i > 0 && corner(line[i - 1], line[i]) >= 0) {
                corners[corner(line[i - 1], line[i])] = true;
            }
        }
    }

    /** Whether a line keeps clear of those that are there, and of itself. */
    boolean hasRoomFor(int[] line, int length) {
        for (int i = 0; i < length; i++) {
            int corner = i == 0 ? -1 : corner(line[i - 1], line[i]);
            if ((i == 0 ? !mayStartIn(line[0]) : taken[line[i]]) || (corner >= 0 && corners[corner])) {
                return false;
            }
            for (int j = 0; j < i; j++) {
                if (line[j] == line[i] || (corner >= 0 && j > 0 && corner(line[j - 1], line[j]) == corner)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** How many sides a line's cells share with those of other lines. */
    int contacts(int[] line) {
        int contacts = 0;
        for (int cell : line) {
            for (int other : images.beside[cell]) {
                contacts += taken[other] ? 1 : 0;
            }
        }
        return contacts;
    }

    /** The corner that a slanted step passes through, or -1 for a step through a side. */
    private int corner(int from, int to) {
        int size = images.size;
        return from / size == to / size || from % size == to % size
                ? -1
                : Math.min(from / size, to / size) * size + Math.min(from % size, to % size);
    }
}
