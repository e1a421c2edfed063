package dev.ninefold.jobs.option;

import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.read.ReadSettings;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The options that say what shape puzzles have and how to read them. */
public final class InputOptions {
    public static final Option<Set<Variant>> VARIANT = new Option<>(
            "variant",
            "LIST",
            "The rules: " + Variant.names() + ". Some combine, as in x,windoku.",
            InputOptions::variants);

    public static final Option<Box> BOX = new Option<>(
            "box", "RxC", "The rows and columns of a box. By default the squarest, such as 2x3 for 6x6.", Box::parse);

    public static final Option<Symbols> SYMBOLS = new Option<>(
            "symbols",
            "SET",
            "The symbols in order, such as 1-9A-G, 0-9A-F or A-P, where the input leaves a doubt.",
            Symbols::parse);

    public static final Option<Charset> ENCODING = new Option<>(
            "encoding",
            "NAME",
            "The input's character set, such as windows-1252. By default UTF-8, or what a byte-order mark says.",
            InputOptions::charset);

    /** The options of every operation. One that reads puzzles also takes {@link #ENCODING}. */
    public static final List<Option<?>> SHAPE = List.of(VARIANT, BOX, SYMBOLS);

    private InputOptions() {}

    private static Set<Variant> variants(String names) {
        for (String name : names.split(",", -1)) {
            if (PuzzleKind.named(name.strip()).isPresent()) {
                throw new IllegalArgumentException(name.strip()
                        + " is a kind for generate; a puzzle that is read brings its own rules, so leave it out");
            }
        }
        return Variant.parse(names);
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("expected a character set, such as utf-8, windows-1252 or utf-16le", e);
        }
    }

    public static Charset encoding(Options options) {
        return options.get(ENCODING).orElse(StandardCharsets.UTF_8);
    }

    /**
     * The shape that {@code --variant} and {@code --box} name. A jigsaw has no regions yet.
     *
     * @param usual the box to take when the options name none
     * @throws OptionException if they do not go together
     */
    public static Shape shape(Options options, Box usual) {
        return shape(options.get(VARIANT).orElse(Set.of()), options, usual);
    }

    static Shape shape(Set<Variant> variants, Options options, Box usual) {
        try {
            return new Shape(variants, options.get(BOX).orElse(usual), null);
        } catch (IllegalArgumentException e) {
            throw new OptionException(String.valueOf(e.getMessage()));
        }
    }

    /**
     * A reader that knows what these options say.
     *
     * @throws OptionException if they do not go together
     */
    public static PuzzleReader reader(Options options, Consumer<Entry> consumer) {
        Set<Variant> variants = shape(options, Box.CLASSIC).variants();
        return new PuzzleReader(
                new ReadSettings(
                        variants,
                        options.get(BOX).orElse(null),
                        options.get(SYMBOLS).orElse(null)),
                consumer);
    }
}
