package dev.ninefold.logic.internal.definition;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.Symbols;
import java.util.HashMap;
import java.util.Map;

/** The cells and digits of one game as parts of sentences. Each is made once, however often it is named. */
public final class GridNames {
    private final Layout layout;
    private final Symbols symbols;
    private final Map<Integer, Sentence> cells = new HashMap<>();
    private final Map<Integer, Sentence> digits = new HashMap<>();

    public GridNames(Layout layout, Symbols symbols) {
        this.layout = layout;
        this.symbols = symbols;
    }

    public Symbols symbols() {
        return symbols;
    }

    public Sentence cell(int cell) {
        return cells.computeIfAbsent(cell, layout::cellPhrase);
    }

    public Sentence digit(int digit) {
        return digits.computeIfAbsent(digit, _ -> Sentence.of(new Sentence.Digit(digit, symbols.symbol(digit))));
    }
}
