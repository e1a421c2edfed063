package dev.ninefold.formats.draw;

import dev.ninefold.formats.internal.draw.pdf.PdfPainter;
import java.io.IOException;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Draws grids on the pages of the caller's PDFBox document. Make one for each document: it embeds two fonts. */
public final class PdfGrids {
    private final PdfPainter pdf;

    public PdfGrids(PDDocument document) throws IOException {
        pdf = new PdfPainter(document);
    }

    /**
     * Adds a picture to what the page has already, centred in a rectangle and as large as fits within it. Close any
     * content stream of your own on that page first.
     *
     * @param area in the page's coordinates, whose origin is at the bottom left
     * @throws IllegalArgumentException if the rectangle is empty
     */
    public void draw(Picture picture, PDPage page, PDRectangle area) throws IOException {
        if (!(area.getWidth() > 0 && area.getHeight() > 0)) {
            throw new IllegalArgumentException("the rectangle has no area");
        }
        pdf.grid(picture.figure(), page, area);
    }

    /** A sentence that names the symbols drawn so far that the font lacks, if there were any. */
    public Optional<String> warning() {
        return pdf.missingCharacters();
    }
}
