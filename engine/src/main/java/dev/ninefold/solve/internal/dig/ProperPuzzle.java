package dev.ninefold.solve.internal.dig;

import dev.ninefold.grid.Grid;

/** A puzzle and its only solution. */
public record ProperPuzzle(Grid puzzle, Grid solution) {}
