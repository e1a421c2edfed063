/**
 * How cells, labels and boards are spelled as text, which readers and writers must agree on. Start at {@link CellText}.
 */
@NullMarked
package dev.ninefold.formats.internal.cells;

import org.jspecify.annotations.NullMarked;
