/** Single grids for the caller's own web page or PDF document. */
@NullMarked
package dev.ninefold.formats.draw;

import org.jspecify.annotations.NullMarked;
