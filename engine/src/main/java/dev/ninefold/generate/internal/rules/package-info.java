/** Makes puzzles with rules to an order. Start with {@code RulePuzzleSearch}. */
@NullMarked
package dev.ninefold.generate.internal.rules;

import org.jspecify.annotations.NullMarked;
