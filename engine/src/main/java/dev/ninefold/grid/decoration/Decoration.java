package dev.ninefold.grid.decoration;

/**
 * A mark on a grid. It lies over the shading of cells, and under their digits.
 *
 * @param overLines whether it is painted after the grid's lines and walls, as a dot is, and not before them
 */
public record Decoration(Mark mark, boolean overLines) {}
