package dev.ninefold.generate.internal.grids;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.dig.RandomFill;
import dev.ninefold.symmetry.Shuffle;

/**
 * Full cubes, which a search from nothing is slow to find. A cell's number is six digits in base 3, and some linear
 * maps from those to two digits in base 3 fill every house. One such map is drawn and shuffled. Then parts of the cube
 * are wiped and filled again at random, which leads away from the linear cubes as far as the rules allow.
 */
final class FullCubes {
    private static final int REFILLS = 24;

    private FullCubes() {}

    static Grid random(Layout layout, SeededRandom random, Cancellation cancellation) {
        Grid cube = Shuffle.of(linear(layout, random), random.nextLong(), 0);
        for (int i = 0; i < REFILLS; i++) {
            cube = RandomFill.varied(cube, random, cancellation);
        }
        return cube;
    }

    private static Grid linear(Layout layout, SeededRandom random) {
        while (true) {
            int high = random.nextInt(layout.cellCount());
            int low = random.nextInt(layout.cellCount());
            if (layout.houses().stream().allMatch(house -> isFilled(house, high, low))) {
                byte[] digits = new byte[layout.cellCount()];
                for (int cell = 0; cell < digits.length; cell++) {
                    digits[cell] = (byte) (1 + 3 * product(cell, high) + product(cell, low));
                }
                return Grid.of(layout, digits);
            }
        }
    }

    private static boolean isFilled(House house, int high, int low) {
        int seen = 0;
        for (int cell : house.cells()) {
            seen |= 1 << (3 * product(cell, high) + product(cell, low));
        }
        return Integer.bitCount(seen) == house.size();
    }

    /** The dot product, modulo 3, of two numbers read as vectors of base-3 digits. */
    private static int product(int one, int other) {
        return one == 0 ? 0 : (one * other + product(one / 3, other / 3)) % 3;
    }
}
