package dev.ninefold.grid;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Words about a grid, in which cells, houses and digits stay parts of their own until the words are written. So a
 * writer can choose how cells are named, and an app can highlight them. Sentences are immutable, and equal when their
 * parts are.
 */
public final class Sentence {
    public static final Sentence EMPTY = new Sentence(new Part[0]);

    private final Part[] parts;

    /** How cells and columns are called. */
    public enum Naming {
        /** "r3c5" and "column 5". */
        NUMBERS,
        /** "E3" and "column E", as the legend around a grid labels them. */
        LEGEND
    }

    /** A piece of a sentence. */
    public sealed interface Part {}

    public record Text(String text) implements Part {}

    /** A cell. If {@code layered}, its name says which layer of a cube it is in. */
    public record Cell(Place place, boolean layered) implements Part {}

    /** The number or letter of a column, counted from 0, without the word "column". */
    public record Column(int column) implements Part {}

    public record Digit(int digit, char symbol) implements Part {}

    /** The name of a house, which may itself name a column or a cell. */
    public record HouseName(Sentence name) implements Part {}

    private Sentence(Part[] parts) {
        this.parts = parts;
    }

    public static Sentence of(Part... parts) {
        return new Sentence(parts.clone());
    }

    public static Sentence of(List<Part> parts) {
        return new Sentence(parts.toArray(new Part[0]));
    }

    /** Words that name nothing on the grid. */
    public static Sentence text(String text) {
        return text.isEmpty() ? EMPTY : new Sentence(new Part[] {new Text(text)});
    }

    public List<Part> parts() {
        return Collections.unmodifiableList(Arrays.asList(parts));
    }

    public boolean isEmpty() {
        return parts.length == 0;
    }

    /** This sentence with another directly after it. */
    public Sentence plus(Sentence next) {
        Part[] both = Arrays.copyOf(parts, parts.length + next.parts.length);
        System.arraycopy(next.parts, 0, both, parts.length, next.parts.length);
        return new Sentence(both);
    }

    public String write(Naming naming) {
        StringBuilder out = new StringBuilder();
        write(naming, out);
        return out.toString();
    }

    private void write(Naming naming, StringBuilder out) {
        for (Part part : parts) {
            // Not a switch, whose linking would add to the start-up of every command.
            if (part instanceof Text(String text)) {
                out.append(text);
            } else if (part instanceof Cell cell) {
                write(cell, naming, out);
            } else if (part instanceof Digit digit) {
                out.append(digit.symbol());
            } else if (part instanceof Column(int column)) {
                out.append(naming == Naming.LEGEND ? WallsAndShading.columnLetter(column) : String.valueOf(column + 1));
            } else if (part instanceof HouseName(Sentence name)) {
                name.write(naming, out);
            }
        }
    }

    private static void write(Cell cell, Naming naming, StringBuilder out) {
        Place place = cell.place();
        if (cell.layered()) {
            out.append('l').append(place.layer() + 1).append(naming == Naming.LEGEND ? ":" : "");
        }
        if (naming == Naming.LEGEND) {
            out.append(WallsAndShading.columnLetter(place.column())).append(place.row() + 1);
        } else {
            out.append('r').append(place.row() + 1).append('c').append(place.column() + 1);
        }
    }

    /** As {@link Naming#NUMBERS} writes it. */
    @Override
    public String toString() {
        return write(Naming.NUMBERS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sentence that && Arrays.equals(parts, that.parts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(parts);
    }
}
