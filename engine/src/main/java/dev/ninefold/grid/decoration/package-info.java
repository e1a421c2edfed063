/** What a layout's rules look like, as a few shapes that any medium can paint. Start at {@link RuleDrawing}. */
@NullMarked
package dev.ninefold.grid.decoration;

import org.jspecify.annotations.NullMarked;
