package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.internal.cells.Settings;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one puzzle's shape: the caller's settings, overlaid with what the file says beside the puzzle.
 *
 * @param fault why something that the file said makes no sense, which damages that puzzle alone
 */
record Rules(
        Set<Variant> variants,
        @Nullable Box box,
        @Nullable String regions,
        @Nullable Symbols symbols,
        @Nullable String fault) {
    /** The words and fields that describe a shape. */
    static final List<String> NAMES = List.of("variant", "box", "regions", "symbols");

    static Rules of(ReadSettings settings) {
        return new Rules(settings.variants(), settings.box(), null, settings.symbols(), null);
    }

    /** Whether a word is one such as {@code variant=x}. */
    static boolean isSetting(String word) {
        int equals = word.indexOf('=');
        return equals > 0 && NAMES.contains(word.substring(0, equals).toLowerCase(Locale.ROOT));
    }

    Rules with(String setting) {
        int equals = setting.indexOf('=');
        return with(setting.substring(0, equals).toLowerCase(Locale.ROOT), setting.substring(equals + 1));
    }

    /** These rules with one of {@link #NAMES} set. An empty value changes nothing. */
    Rules with(String name, String value) {
        if (value.isBlank()) {
            return this;
        }
        try {
            return switch (name) {
                case "variant" -> new Rules(Settings.parseVariants(value), box, regions, symbols, fault);
                case "box" -> new Rules(variants, Box.parse(value.strip()), regions, symbols, fault);
                case "symbols" -> new Rules(variants, box, regions, Settings.parseSymbols(value.strip()), fault);
                default -> withRegions(Cells.split(value));
            };
        } catch (IllegalArgumentException e) {
            String cause = name + " cannot be " + Cells.quote(value) + ": " + e.getMessage();
            return new Rules(variants, box, regions, symbols, cause);
        }
    }

    /** A map's regions may have any names. Those of more than one character are renamed in order of appearance. */
    Rules withRegions(List<String> map) {
        String text = String.join("", map);
        if (text.length() != map.size()) {
            List<String> names = map.stream().distinct().limit(Box.MAX_SIZE).toList();
            StringBuilder renamed = new StringBuilder();
            map.forEach(name -> renamed.append(Symbols.STANDARD.symbol(names.indexOf(name) + 1)));
            text = renamed.toString();
        }
        return new Rules(variants, box, text, symbols, fault);
    }

    /** A few entries say too little about their symbols, which are their puzzle's. */
    Rules withSymbols(Symbols known) {
        return new Rules(variants, box, regions, known, fault);
    }

    Rules asCube() {
        return isCube() ? this : new Rules(plus(Variant.CUBE), box, regions, symbols, fault);
    }

    boolean isCube() {
        return variants.contains(Variant.CUBE) || variants.contains(Variant.CUBE_X);
    }

    boolean isSamurai() {
        return variants.contains(Variant.SAMURAI);
    }

    boolean isJigsaw() {
        return regions != null || variants.contains(Variant.JIGSAW);
    }

    boolean awaitsRegions() {
        return regions == null && isJigsaw();
    }

    /** Whether 81 digits are a classic puzzle. */
    boolean allowsClassic() {
        return variants.isEmpty()
                && regions == null
                && symbols == null
                && fault == null
                && (box == null || box.equals(Box.CLASSIC));
    }

    /** The number of cells that these rules demand, or 0 if they leave the size open. */
    int cellCount() {
        if (isCube()) {
            return Cells.CUBE;
        } else if (isSamurai()) {
            return Cells.SAMURAI;
        }
        int mapped = regions != null && Cells.side(regions.length()) > 0 ? regions.length() : 0;
        return box == null ? mapped : box.size() * box.size();
    }

    /** The number of digits in a puzzle of so many cells, or 0 if there is no such puzzle. */
    int size(int cells) {
        if (cellCount() != 0 && cells != cellCount()) {
            return 0;
        } else if (isCube() || cells == Cells.SAMURAI) {
            return Box.CLASSIC.size();
        }
        int size = Cells.side(cells);
        return size >= 2 && size <= Box.MAX_SIZE ? size : 0;
    }

    /** The shape of a puzzle of so many cells, which must have a {@link #size}. */
    Shape shape(int cells) {
        Set<Variant> all =
                cells == Cells.SAMURAI ? plus(Variant.SAMURAI) : regions != null ? plus(Variant.JIGSAW) : variants;
        return new Shape(all, box == null ? Box.ofSize(size(cells)) : box, regions);
    }

    private Set<Variant> plus(Variant variant) {
        Set<Variant> more = EnumSet.of(variant);
        more.addAll(variants);
        return more;
    }
}
