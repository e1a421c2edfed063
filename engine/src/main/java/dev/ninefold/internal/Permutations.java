package dev.ninefold.internal;

import java.util.stream.IntStream;

/** Permutations as arrays from point to image. */
public final class Permutations {
    private Permutations() {}

    public static int[] identity(int points) {
        return IntStream.range(0, points).toArray();
    }

    public static int[] inverse(int[] permutation) {
        int[] inverse = new int[permutation.length];
        for (int point = 0; point < inverse.length; point++) {
            inverse[permutation[point]] = point;
        }
        return inverse;
    }

    public static int[] product(int[] first, int[] then) {
        int[] product = new int[first.length];
        for (int point = 0; point < product.length; point++) {
            product[point] = then[first[point]];
        }
        return product;
    }
}
