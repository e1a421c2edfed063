/** Turns a grid into rectangles, lines and text, whatever they are then painted as. Start at {@link GridDrawer}. */
@NullMarked
package dev.ninefold.formats.internal.draw;

import org.jspecify.annotations.NullMarked;
