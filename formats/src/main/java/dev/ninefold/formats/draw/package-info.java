/** Draws single grids for the caller's own web page or PDF document. Start at {@link Picture}. */
@NullMarked
package dev.ninefold.formats.draw;

import org.jspecify.annotations.NullMarked;
