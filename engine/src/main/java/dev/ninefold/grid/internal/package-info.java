/**
 * What each variant means. Start with {@link dev.ninefold.grid.internal.VariantDefinition}; {@link
 * dev.ninefold.grid.internal.LayoutBuilder} turns a shape's definitions into houses.
 */
@NullMarked
package dev.ninefold.grid.internal;

import org.jspecify.annotations.NullMarked;
