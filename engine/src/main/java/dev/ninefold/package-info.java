/**
 * The front door of the library: see {@link dev.ninefold.Sudoku}.
 *
 * <p>Public types stay compatible from release to release, except in packages named {@code internal}. Enums such as
 * {@link dev.ninefold.logic.Technique} and {@link dev.ninefold.grid.Variant} may gain values anywhere in their order,
 * so store their names and give a switch over one a default. Nothing is null unless it is marked {@code @Nullable}.
 */
@NullMarked
package dev.ninefold;

import org.jspecify.annotations.NullMarked;
