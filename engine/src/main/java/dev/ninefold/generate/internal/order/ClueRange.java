package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.Twist;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.symmetry.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * How many givens a puzzle must have, and how many it should.
 *
 * @param lowestAim with {@code highestAim}, the range from which each puzzle's aim is drawn
 * @param percentBack the share of its blanks that a puzzle gets back once it has the right difficulty
 */
public record ClueRange(int fewest, int most, int lowestAim, int highestAim, int percentBack) {
    public static final ClueRange ANY = between(0, Integer.MAX_VALUE);

    private static final int[] CLASSIC = {45, 40, 35, 30, 25};
    private static final int[] X = {30, 27, 24, 21, 18};

    /** On a classic grid, these shares would give nearly the numbers above. */
    private static final int[] PERCENT_BACK = {30, 24, 16, 8, 0};

    /** An open range aims at its lower end. */
    public static ClueRange between(int fewest, int most) {
        return new ClueRange(fewest, most, fewest, fewest == 0 || most == Integer.MAX_VALUE ? fewest : most, 0);
    }

    public static ClueRange ofLevel(Level level, Shape shape, Symmetry symmetry, @Nullable Twist twist) {
        if (level == Level.EXTREME) {
            return ANY;
        }
        int row = level.number() - 1;
        boolean x = shape.equals(Shape.of(Box.CLASSIC, Variant.X));
        if (!x && !shape.equals(Shape.CLASSIC)) {
            return new ClueRange(0, Integer.MAX_VALUE, 0, 0, PERCENT_BACK[row]);
        }
        int aim = x ? X[row] : CLASSIC[row];
        boolean coarse = symmetry == Symmetry.ROTATE90 || symmetry == Symmetry.DIHEDRAL;
        int margin = coarse || (x && (symmetry != Symmetry.NONE || twist != null)) ? 4 : 2;
        return new ClueRange(aim - margin, aim + margin, aim, aim, 0);
    }

    /** The same, but never aiming at a full grid unless nothing else will do. */
    public ClueRange within(int cells) {
        return new ClueRange(
                fewest, most, lowestAim, Math.max(lowestAim, Math.min(highestAim, cells - 1)), percentBack);
    }

    public boolean isCapped() {
        return most != Integer.MAX_VALUE;
    }

    public int randomAim(SeededRandom random) {
        return lowestAim + random.nextInt(highestAim - lowestAim + 1);
    }

    public boolean allow(int count) {
        return count >= fewest && count <= most;
    }
}
