package dev.ninefold.formats.draw;

import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.markup.HtmlFigure;
import dev.ninefold.formats.internal.draw.markup.HtmlTable;
import dev.ninefold.formats.internal.draw.markup.SvgPainter;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One grid of any layout, ready to be drawn. Pictures are immutable. {@link PdfGrids} puts one on a PDF page. */
public final class Picture {
    private final GridFigure figure;

    private Picture(GridFigure figure) {
        this.figure = figure;
    }

    /** A puzzle, with its givens in bold, and any pencil marks and rules that it has. */
    public static Picture of(Grid puzzle) {
        return new Picture(new GridFigure(puzzle, null, Symbols.STANDARD, false, true));
    }

    /** The CSS that {@link #toHtml} needs, once on a page. It touches only elements of its own classes. */
    public static String htmlStyle() {
        return HtmlTable.STYLE;
    }

    /**
     * With a solution, or a player's entries, in lighter type in the puzzle's blank cells.
     *
     * @throws IllegalArgumentException if they have another layout than the puzzle
     */
    public Picture filledWith(Grid digits) {
        if (!digits.layout().equals(figure.layout())) {
            throw new IllegalArgumentException("the digits have another layout than the puzzle");
        }
        return new Picture(new GridFigure(figure.givens(), digits, figure.symbols(), figure.legend(), figure.keyed()));
    }

    /**
     * With other characters for the digits.
     *
     * @throws IllegalArgumentException if there are fewer of them than digits
     */
    public Picture withSymbols(Symbols symbols) {
        if (symbols.characters().length() < figure.layout().size()) {
            throw new IllegalArgumentException(
                    "the puzzle needs " + figure.layout().size() + " symbols");
        }
        return new Picture(new GridFigure(figure.givens(), figure.filling(), symbols, figure.legend(), figure.keyed()));
    }

    /** Whether it has column letters and row numbers. */
    public Picture withLegend(boolean wanted) {
        return new Picture(new GridFigure(figure.givens(), figure.filling(), figure.symbols(), wanted, figure.keyed()));
    }

    /** Whether a key under the grid explains its rules, as it does at first. A puzzle without rules has none. */
    public Picture withKey(boolean wanted) {
        return new Picture(
                new GridFigure(figure.givens(), figure.filling(), figure.symbols(), figure.legend(), wanted));
    }

    /**
     * A {@code <table>} to embed, or a {@code <div>} with one for each layer if there are several. It scales with its
     * font size. A grid with rules is a {@code <div>} with a drawing, and its key follows as a list.
     *
     * @param name what a screen reader calls it, as plain text
     */
    public String toHtml(String name) {
        return HtmlFigure.of(figure, name);
    }

    /**
     * An {@code <svg>} element, which is also a whole SVG file.
     *
     * @param name what a screen reader calls it, as plain text
     */
    public String toSvg(String name) {
        StringBuilder svg = new StringBuilder();
        try {
            SvgPainter.grid(figure, name, svg);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return svg.toString();
    }

    GridFigure figure() {
        return figure;
    }
}
