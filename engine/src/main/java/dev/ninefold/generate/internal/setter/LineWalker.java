package dev.ninefold.generate.internal.setter;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws the paths of lines as a person would: mostly straight on, seldom aslant, and never doubling back. */
final class LineWalker {
    /** The eight directions, clockwise. Those with even numbers go through a side. */
    private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};

    private static final int[] RIGHT = {0, 1, 1, 1, 0, -1, -1, -1};

    /**
     * The odds of a turn, in eighths of a circle from two left to two right: after a step through a side, and aslant.
     */
    private static final int[][] TURNS = {{3, 1, 7, 1, 3}, {1, 3, 6, 3, 1}};

    private static final int SLANTED_START_IN = 4;

    private final GridImages images;
    private final LineSpace space;

    LineWalker(GridImages images, LineSpace space) {
        this.images = images;
        this.space = space;
    }

    /** A path of so many cells that has room, whatever the digits. Empty if it ran into something. */
    Optional<int[]> wander(int start, int length, SeededRandom random) {
        int[] path = new int[length];
        path[0] = start;
        int direction = 2 * random.nextInt(4) + (random.nextInt(SLANTED_START_IN) == 0 ? 1 : 0);
        for (int i = 1; i < length; i++) {
            path[i] = images.step(path[i - 1], DOWN[direction], RIGHT[direction]);
            if (path[i] < 0) {
                return Optional.empty();
            }
            int[] odds = TURNS[direction & 1];
            int turn = 0;
            for (int lot = random.nextInt(Arrays.stream(odds).sum()) - odds[0]; lot >= 0; lot -= odds[turn]) {
                turn++;
            }
            direction = (direction + turn - 2) & 7;
        }
        return space.hasRoomFor(path, length) ? Optional.of(path) : Optional.empty();
    }

    /** Every path from a cell that has room, and along which a solution keeps the rule of a kind of line. */
    List<int[]> trueOf(Grid solution, LineKind kind, int start, int longest) {
        List<int[]> found = new ArrayList<>();
        int[] path = new int[longest];
        int[] digits = new int[longest];
        path[0] = start;
        digits[0] = solution.digit(start);
        for (int direction = 0; direction < DOWN.length; direction++) {
            extend(solution, kind, path, digits, 1, direction, found);
        }
        return found;
    }

    private void extend(
            Grid solution, LineKind kind, int[] path, int[] digits, int length, int direction, List<int[]> found) {
        path[length] = images.step(path[length - 1], DOWN[direction], RIGHT[direction]);
        if (path[length] < 0) {
            return;
        }
        digits[length] = solution.digit(path[length]);
        if (!kind.mayGoOn(digits, length + 1, images.size) || !space.hasRoomFor(path, length + 1)) {
            return;
        }
        if (length + 1 >= kind.shortest(images.size) && kind.holds(digits, length + 1)) {
            found.add(Arrays.copyOf(path, length + 1));
        }
        for (int turn = -2; length + 1 < path.length && turn <= 2; turn++) {
            extend(solution, kind, path, digits, length + 1, (direction + turn) & 7, found);
        }
    }

    /** How often a path changes direction. */
    static int bends(int[] path) {
        return (int) IntStream.range(2, path.length)
                .filter(i -> path[i] - path[i - 1] != path[i - 1] - path[i - 2])
                .count();
    }
}
