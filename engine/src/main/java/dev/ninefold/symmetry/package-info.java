/**
 * Rewritings that leave a puzzle the same puzzle, and the symmetries of a pattern of givens. Start with
 * {@link dev.ninefold.symmetry.Canonical} or {@link dev.ninefold.symmetry.Shuffle}.
 */
@NullMarked
package dev.ninefold.symmetry;

import org.jspecify.annotations.NullMarked;
