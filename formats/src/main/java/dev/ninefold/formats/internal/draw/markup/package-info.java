/** Writes grids and books as SVG and HTML. Start at {@link SvgPainter} or {@link HtmlBook}. */
@NullMarked
package dev.ninefold.formats.internal.draw.markup;

import org.jspecify.annotations.NullMarked;
