/** How cells and rules are spelled, which readers and writers must agree on. */
@NullMarked
package dev.ninefold.formats.internal.cells;

import org.jspecify.annotations.NullMarked;
