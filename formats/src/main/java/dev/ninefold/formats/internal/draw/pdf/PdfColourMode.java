package dev.ninefold.formats.internal.draw.pdf;

import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.grid.decoration.Ink;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;

/** How inks and lines come out in a PDF. */
public enum PdfColourMode {
    COLOUR,
    GREYS,
    /** Black ink within a print shop's limits: lines of 0.75 points or more, and greys of 10% or more. */
    PRESS;

    private static final double THINNEST_LINE = 0.75;
    private static final double LIGHTEST_GREY = 0.89;

    double line(double thickness) {
        return this == PRESS ? Math.max(THINNEST_LINE, thickness) : thickness;
    }

    float grey(double grey) {
        return (float) (this == PRESS && grey < Graphic.WHITE ? Math.min(LIGHTEST_GREY, grey) : grey);
    }

    PDColor of(Ink ink) {
        int rgb = ink.rgb();
        return this == COLOUR
                ? new PDColor(
                        new float[] {(rgb >> 16) / 255f, (rgb >> 8 & 0xff) / 255f, (rgb & 0xff) / 255f},
                        PDDeviceRGB.INSTANCE)
                : new PDColor(new float[] {grey(ink.grey())}, PDDeviceGray.INSTANCE);
    }
}
