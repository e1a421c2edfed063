/**
 * The random material of a puzzle: a full grid, a jigsaw's regions, and the cells where givens may lie. Start with
 * {@code FullGrids}.
 */
@NullMarked
package dev.ninefold.generate.internal.grids;

import org.jspecify.annotations.NullMarked;
