package dev.ninefold.formats.internal.draw;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.RuleDrawing;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A grid to be drawn.
 *
 * @param givens drawn bold, with their pencil marks
 * @param filling a solution or a player's entries, drawn lighter in the cells that the givens leave blank
 * @param keyed whether its rules, if it has any, are explained under it
 * @param prose its setter's own words, which end the key whether or not it is keyed
 */
public record GridFigure(
        Grid givens, @Nullable Grid filling, Symbols symbols, boolean legend, boolean keyed, String prose) {
    public GridFigure(Grid givens, @Nullable Grid filling, Symbols symbols, boolean legend, boolean keyed) {
        this(givens, filling, symbols, legend, keyed, "");
    }

    public Layout layout() {
        return givens.layout();
    }

    RuleDrawing rules() {
        return RuleDrawing.of(layout(), symbols);
    }

    /** The board with any clues around it, in cells. They are the same whatever the symbols. */
    Bounds bounds() {
        return RuleDrawing.of(layout(), Symbols.STANDARD).bounds();
    }

    /** All that is printed under it: {@link #ruleKey}, and each paragraph of the prose. */
    public List<KeyEntry> key() {
        return prose.isEmpty()
                ? ruleKey()
                : Stream.concat(ruleKey().stream(), prose.lines().map(text -> new KeyEntry("prose", text, List.of())))
                        .toList();
    }

    public List<KeyEntry> ruleKey() {
        return keyed ? rules().key() : List.of();
    }

    /** How many layers are drawn side by side, so that together they fill a square. */
    int layersAcross() {
        return (int) Math.ceil(Math.sqrt(layout().layers()));
    }

    public boolean isGiven(int cell) {
        return givens.digit(cell) != 0;
    }

    /** The cell's symbol, or nothing. */
    public String text(int cell) {
        int digit = isGiven(cell) || filling == null ? givens.digit(cell) : filling.digit(cell);
        return digit == 0 ? "" : symbol(digit);
    }

    public String symbol(int digit) {
        return String.valueOf(symbols.symbol(digit));
    }

    /** The pencil marks to show in a cell, with bit 0 for the digit 1. */
    public int marks(int cell) {
        return givens.hasMarks() && text(cell).isEmpty() ? givens.allowed(cell) : 0;
    }

    /** How many pencil marks a row of a cell has room for. */
    public int marksAcross() {
        return Math.max(3, Box.ofSize(layout().size()).columns());
    }

    /** The symbols of its digits, as one text. */
    public String usedSymbols() {
        return symbols.characters().substring(0, layout().size());
    }

    /** It keeps its prose, which no other page states. */
    public GridFigure withoutKey() {
        return new GridFigure(givens, filling, symbols, legend, false, prose);
    }

    /** The same digits on its houses alone. */
    public GridFigure withoutRules() {
        Layout base = layout().base();
        return new GridFigure(
                Grid.of(base, givens.digits()),
                filling == null ? null : Grid.of(base, filling.digits()),
                symbols,
                legend,
                false);
    }

    /** The size, in cells, of the smallest text that its rules draw; 1 if they draw none. */
    public double smallestLabel() {
        return rules().decorations().stream()
                .mapToDouble(decoration -> decoration.mark() instanceof Mark.Label label ? label.size() : 1)
                .min()
                .orElse(1);
    }
}
