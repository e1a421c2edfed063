/** Rewritings that leave a puzzle the same puzzle, and the symmetries of a pattern of givens. */
@NullMarked
package dev.ninefold.symmetry;

import org.jspecify.annotations.NullMarked;
