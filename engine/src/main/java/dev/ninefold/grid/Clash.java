package dev.ninefold.grid;

import java.util.List;

/** A digit that stands more than once in a house, and the cells where it does. */
public record Clash(House house, int digit, List<Integer> cells) {
    public Clash {
        cells = List.copyOf(cells);
    }

    /** For example, "row 3 has more than one 5". */
    public String describe(Symbols symbols) {
        return house.name() + " has more than one " + symbols.symbol(digit);
    }
}
