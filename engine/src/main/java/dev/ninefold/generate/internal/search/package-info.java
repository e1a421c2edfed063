/**
 * The search for a puzzle that meets a recipe: dig, fit the difficulty, verify, and mutate the best failures. Start
 * with {@code PuzzleSearch}.
 */
@NullMarked
package dev.ninefold.generate.internal.search;

import org.jspecify.annotations.NullMarked;
