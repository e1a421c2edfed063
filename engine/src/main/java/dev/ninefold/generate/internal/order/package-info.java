/**
 * What a recipe asks for, as ranges that a search can test, and whether that can be met. Start with
 * {@code ResolvedRecipe}.
 */
@NullMarked
package dev.ninefold.generate.internal.order;

import org.jspecify.annotations.NullMarked;
