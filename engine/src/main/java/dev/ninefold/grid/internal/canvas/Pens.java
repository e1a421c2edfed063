package dev.ninefold.grid.internal.canvas;

import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Stroke;

/** The inks and strokes that several rules share. */
public final class Pens {
    /** Light enough for a pencil mark to be read over it. */
    public static final Ink LIGHT_GREY = new Ink(0xc8c8c8);

    public static final Ink GREY = new Ink(0x878787);

    /** The rim of a dot, or of a frame around a number. */
    public static final Stroke RIM = Stroke.solid(Ink.BLACK, 0.025);

    /** The width of a line that is drawn as a band. */
    public static final double BAND = 0.22;

    /** Sets a band off from shaded cells, which in black ink may have the same grey. */
    public static final Stroke CASING = Stroke.solid(Ink.WHITE, BAND + 0.06);

    private Pens() {}
}
