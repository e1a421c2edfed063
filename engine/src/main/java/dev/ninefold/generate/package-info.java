/**
 * New puzzles. Start with {@link dev.ninefold.generate.Recipe}, which says what a
 * {@link dev.ninefold.generate.Generator} is to make.
 */
@NullMarked
package dev.ninefold.generate;

import org.jspecify.annotations.NullMarked;
