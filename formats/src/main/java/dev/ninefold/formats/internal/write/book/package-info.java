/** Writes the formats that are one document of captioned grids: HTML, SVG and PDF. Start at {@link BookWriter}. */
@NullMarked
package dev.ninefold.formats.internal.write.book;

import org.jspecify.annotations.NullMarked;
