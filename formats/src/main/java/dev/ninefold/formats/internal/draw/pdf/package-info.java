/** Paints grids and books with PDFBox. Start at {@link PdfPainter}. */
@NullMarked
package dev.ninefold.formats.internal.draw.pdf;

import org.jspecify.annotations.NullMarked;
