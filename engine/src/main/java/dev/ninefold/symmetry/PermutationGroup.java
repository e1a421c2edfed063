package dev.ninefold.symmetry;

import static dev.ninefold.internal.Permutations.identity;
import static dev.ninefold.internal.Permutations.inverse;
import static dev.ninefold.internal.Permutations.product;

import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/**
 * A group of permutations, each an array from point to image, from which members are drawn with equal chances.
 *
 * <p>It is kept as a Schreier-Sims chain. Level k holds, for each place that point k can be sent to while all lower
 * points stay put, one member that sends it there. Every member is a product of one entry a level, in exactly one way.
 */
final class PermutationGroup {
    private record Level(List<int[]> generators, List<int[]> entries) {}

    private final List<Level> levels = new ArrayList<>();

    /** The group that holds only the identity. */
    PermutationGroup(int points) {
        for (int point = 0; point < points; point++) {
            levels.add(new Level(new ArrayList<>(), new ArrayList<>(List.of(identity(points)))));
        }
    }

    boolean contains(int[] permutation) {
        int[] rest = permutation;
        for (int point = 0; point < rest.length; point++) {
            if (rest[point] != point) {
                int entry = find(point, rest[point]);
                if (entry < 0) {
                    return false;
                }
                rest = product(rest, inverse(levels.get(point).entries.get(entry)));
            }
        }
        return true;
    }

    /** Grows the group by a permutation and all products that it leads to. */
    void add(int[] permutation) {
        addGenerator(0, permutation);
    }

    int[] random(SeededRandom random) {
        int[] member = identity(levels.size());
        for (Level level : levels) {
            if (level.entries.size() > 1) {
                member = product(level.entries.get(random.nextInt(level.entries.size())), member);
            }
        }
        return member;
    }

    private void addGenerator(int point, int[] permutation) {
        if (!contains(permutation)) {
            Level level = levels.get(point);
            level.generators.add(permutation);
            for (int[] entry : List.copyOf(level.entries)) {
                addEntry(point, product(entry, permutation));
            }
        }
    }

    private void addEntry(int point, int[] permutation) {
        Level level = levels.get(point);
        int known = find(point, permutation[point]);
        if (known >= 0) {
            // Two members that agree on this point differ by one that fixes it, which belongs to the next level.
            addGenerator(point + 1, product(permutation, inverse(level.entries.get(known))));
            return;
        }
        level.entries.add(permutation);
        for (int[] generator : level.generators) {
            addEntry(point, product(permutation, generator));
        }
    }

    private int find(int point, int image) {
        List<int[]> entries = levels.get(point).entries;
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i)[point] == image) {
                return i;
            }
        }
        return -1;
    }
}
