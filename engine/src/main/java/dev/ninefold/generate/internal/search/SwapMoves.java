package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.dig.Dig;
import dev.ninefold.solve.internal.dig.Digger;
import dev.ninefold.solve.internal.dig.GivenSwaps;
import dev.ninefold.solve.internal.dig.ProperPuzzle;
import dev.ninefold.solve.internal.dig.RandomFill;
import dev.ninefold.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Moves between minimal classic puzzles: one given goes, another comes anywhere, and those that it implies go too. */
final class SwapMoves implements PuzzleMoves {

    private static final int FRESH_GRIDS = 256;
    private static final int SEARCHES_IN_A_STEP = 3;

    private final int[][] cells = Symmetry.NONE.orbits(Layout.classic()).toArray(int[][]::new);
    private final GivenSwaps swaps;
    private final Digger digger;
    private final boolean scattered;

    /** @param scattered whether a new given must have no {@linkplain GivenNeighbours#neighbours neighbour} */
    SwapMoves(boolean scattered, Cancellation cancellation) {
        this.scattered = scattered;
        swaps = new GivenSwaps(cancellation);
        digger = new Digger(cancellation);
    }

    @Override
    public Found fresh(SeededRandom random, long mostSteps) {
        List<ProperPuzzle> full = new ArrayList<>();
        for (int i = 0; i < FRESH_GRIDS; i++) {
            Grid solution = RandomFill.classic(random);
            full.add(new ProperPuzzle(solution, solution));
        }
        return new Found(minimal(full, random), FRESH_GRIDS);
    }

    @Override
    public Found near(ProperPuzzle from, SeededRandom random, long mostSteps) {
        long searches = swaps.searches();
        Set<ProperPuzzle> found = new LinkedHashSet<>();
        for (int cell = 0; cell < cells.length; cell++) {
            if (from.puzzle().digit(cell) != 0) {
                Grid fewer = from.puzzle().with(cell, 0);
                found.addAll(swaps.completions(fewer, to -> !scattered || GivenNeighbours.neighbours(fewer, to) == 0));
            }
        }
        found.remove(from);
        long steps = found.size() + (swaps.searches() - searches) / SEARCHES_IN_A_STEP;
        return new Found(minimal(List.copyOf(found), random), steps);
    }

    private List<ProperPuzzle> minimal(List<ProperPuzzle> puzzles, SeededRandom random) {
        List<Dig> digs = new ArrayList<>();
        for (ProperPuzzle each : puzzles) {
            int[][] order = new GivensPattern(cells, null, each.solution(), random).givens(each.puzzle(), random);
            digs.add(new Dig(each.puzzle(), each.solution(), order, 0, Long.MAX_VALUE));
        }
        digger.digEach(digs);

        return IntStream.range(0, digs.size())
                .mapToObj(i ->
                        new ProperPuzzle(digs.get(i).puzzle(), puzzles.get(i).solution()))
                .toList();
    }

    @Override
    public int[][] addable() {
        return cells;
    }
}
