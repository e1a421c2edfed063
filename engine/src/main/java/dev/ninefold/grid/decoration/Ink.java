package dev.ninefold.grid.decoration;

import java.util.HexFormat;

/** An opaque colour, as {@code 0xRRGGBB}. */
public record Ink(int rgb) {
    public static final Ink BLACK = new Ink(0x000000);
    public static final Ink WHITE = new Ink(0xffffff);

    /** What stands for it in black ink, from 0 for black to 1 for white. */
    public double grey() {
        return (299 * (rgb >> 16) + 587 * (rgb >> 8 & 0xff) + 114 * (rgb & 0xff)) / 255_000.0;
    }

    /** As CSS writes it: {@code #66cc66}. */
    @Override
    public String toString() {
        return "#" + HexFormat.of().toHexDigits(rgb, 6);
    }
}
