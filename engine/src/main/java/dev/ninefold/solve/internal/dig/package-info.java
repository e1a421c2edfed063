/**
 * The searches that making puzzles needs: filling a grid at random, and digging, which removes givens while the
 * solution stays unique. Start with {@code Dig}.
 */
@NullMarked
package dev.ninefold.solve.internal.dig;

import org.jspecify.annotations.NullMarked;
