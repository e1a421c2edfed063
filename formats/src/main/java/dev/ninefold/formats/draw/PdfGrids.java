package dev.ninefold.formats.draw;

import dev.ninefold.formats.internal.draw.pdf.PdfPainter;
import dev.ninefold.formats.internal.draw.pdf.Typefaces;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Draws grids on the pages of the caller's PDFBox document. Make one for each document: it embeds two fonts. */
public final class PdfGrids {
    private final Typefaces typefaces;
    private final PdfPainter pdf;

    public PdfGrids(PDDocument document) throws IOException {
        typefaces = new Typefaces(List.of());
        pdf = new PdfPainter(document, typefaces);
    }

    /**
     * Adds a picture to what the page has already, centred in a rectangle and as large as fits within it. Close any
     * content stream of your own on that page first.
     *
     * @param area in the page's coordinates, whose origin is at the bottom left
     * @throws IllegalArgumentException if the rectangle is empty
     * @throws dev.ninefold.formats.book.OutputRefusedException if Roboto lacks one of the symbols
     */
    public void draw(Picture picture, PDPage page, PDRectangle area) throws IOException {
        if (!(area.getWidth() > 0 && area.getHeight() > 0)) {
            throw new IllegalArgumentException("the rectangle has no area");
        }
        typefaces.requirePrintable(picture.figure().usedSymbols(), "the set of symbols");
        pdf.grid(picture.figure(), page, area);
    }
}
