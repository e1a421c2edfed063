package dev.ninefold.solve.internal;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Seeded classic puzzles of every kind that a search must get right. */
public final class ClassicCases {
    private static final Layout CLASSIC = Layout.classic();

    /** Proper, ambiguous, contradictory and clashing puzzles; with and without marks; from empty to full. */
    public static final List<Grid> MIXED = mixed(new Random(1));

    private ClassicCases() {}

    private static List<Grid> mixed(Random random) {
        List<Grid> cases = new ArrayList<>(List.of(Grid.empty(CLASSIC)));
        for (int i = 0; i < 150; i++) {
            Grid solution = RandomGrids.solution(CLASSIC, random);
            cases.add(RandomGrids.anyStatus(CLASSIC, random));
            cases.add(RandomGrids.proper(CLASSIC, random));
            cases.add(solution.with(random.nextInt(81), random.nextInt(10)));
            cases.add(marksOnly(solution, random));
            cases.add(RandomGrids.proper(CLASSIC, random).withMarks(randomMarks(random)));
        }
        return List.copyOf(cases);
    }

    /** No givens, and about half of the wrong digits ruled out: these take the most guesses. */
    private static Grid marksOnly(Grid solution, Random random) {
        int[] marks = new int[81];
        Arrays.setAll(marks, cell -> random.nextInt(512) | (random.nextInt(20) == 0 ? 0 : solution.allowed(cell)));
        return Grid.empty(CLASSIC).withMarks(marks);
    }

    private static int[] randomMarks(Random random) {
        int[] marks = new int[81];
        Arrays.setAll(marks, _ -> random.nextInt(40) == 0 ? random.nextInt(512) : 511);
        return marks;
    }

    /** Marks confine some digits of one house to one cell too few. Pairs elsewhere draw the guesses away. */
    public static Grid pigeonhole(int digits, Random random) {
        int[] house = CLASSIC.houses().get(random.nextInt(27)).cells();
        int[] marks = new int[81];
        Grid decoys = RandomGrids.solution(CLASSIC, random);
        Arrays.setAll(marks, cell -> random.nextInt(5) == 0 ? decoys.allowed(cell) | 1 << random.nextInt(9) : 511);
        int offset = random.nextInt(9);
        for (int i = digits - 1; i < 9; i++) {
            marks[house[(offset + 4 * i) % 9]] = 511 >> digits;
        }
        return Grid.empty(CLASSIC).withMarks(marks);
    }
}
