package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.SquareCells;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.cells.WrittenMarks;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one puzzle's shape: the caller's settings, overlaid with what the file says beside the puzzle.
 *
 * @param kinds the rules that a word such as {@code killer} has announced, each with the fault if the puzzle has none
 * @param refusal why something that the file said cannot be obeyed, which damages that puzzle alone
 */
public record ShapeHints(
        Set<Variant> variants,
        @Nullable Box box,
        @Nullable String regions,
        @Nullable Symbols symbols,
        List<Rule> rules,
        @Nullable WrittenMarks marks,
        Map<String, String> kinds,
        @Nullable String refusal) {
    public static final ShapeHints NONE = new ShapeHints(Set.of(), null, null, null, List.of(), null, Map.of(), null);

    /** The words that describe a puzzle beyond its cells. */
    public static final List<String> NAMES =
            List.of("variant", "box", "regions", "symbols", RuleValues.FIELD, WrittenMarks.NAME);

    /** Whether a word is one such as {@code variant=x}. */
    public static boolean isSetting(String word) {
        int equals = word.indexOf('=');
        return equals > 0 && NAMES.contains(word.substring(0, equals).toLowerCase(Locale.ROOT));
    }

    public ShapeHints with(String setting) {
        int equals = setting.indexOf('=');
        return with(setting.substring(0, equals).toLowerCase(Locale.ROOT), setting.substring(equals + 1));
    }

    /** These hints with one of {@link #NAMES} set. An empty value changes nothing. */
    public ShapeHints with(String name, String value) {
        if (value.isBlank()) {
            return this;
        }
        try {
            return switch (name) {
                case "variant" ->
                    RuleFields.applyKinds(
                            new ShapeHints(
                                    Variant.parse(RuleFields.ownNames(value)),
                                    box,
                                    regions,
                                    symbols,
                                    rules,
                                    marks,
                                    kinds,
                                    refusal),
                            value);
                case "box" ->
                    new ShapeHints(variants, Box.parse(value.strip()), regions, symbols, rules, marks, kinds, refusal);
                case "symbols" -> withSymbols(Symbols.parse(value.strip()));
                case RuleValues.FIELD -> RuleFields.apply(this, name, new Value.Text(value));
                case WrittenMarks.NAME -> withMarks(new WrittenMarks(value, ""));
                default -> withRegions(CellText.split(value));
            };
        } catch (IllegalArgumentException e) {
            return withFault(name + " cannot be " + CellText.quote(value) + ": " + e.getMessage());
        }
    }

    /** A map's regions may have any names. Those of more than one character are renamed in order of appearance. */
    public ShapeHints withRegions(List<String> map) {
        String text = String.join("", map);
        if (text.length() != map.size()) {
            List<String> names = map.stream().distinct().limit(Box.MAX_SIZE).toList();
            StringBuilder renamed = new StringBuilder();
            map.forEach(name -> renamed.append(Symbols.STANDARD.symbol(names.indexOf(name) + 1)));
            text = renamed.toString();
        }
        return new ShapeHints(variants, box, text, symbols, rules, marks, kinds, refusal);
    }

    /** The map of a grid whose regions are its boxes, numbered from 0. */
    public List<String> boxMap(int side) {
        Box usual = box == null ? Box.ofSize(side) : box;
        return IntStream.range(0, side * side)
                .mapToObj(cell -> String.valueOf(SquareCells.box(cell, side, usual)))
                .toList();
    }

    /** Whether a map's regions are just the usual boxes, under any names. */
    public boolean areBoxes(List<String> map) {
        int side = CellText.side(map.size());
        List<String> boxes = side < 2 || side > Box.MAX_SIZE ? List.of() : boxMap(side);
        return !boxes.isEmpty()
                && IntStream.range(0, map.size())
                        .allMatch(cell -> map.indexOf(map.get(cell)) == boxes.indexOf(boxes.get(cell)));
    }

    public ShapeHints withSymbols(Symbols known) {
        return new ShapeHints(variants, box, regions, known, rules, marks, kinds, refusal);
    }

    public ShapeHints withMarks(@Nullable WrittenMarks written) {
        return new ShapeHints(variants, box, regions, symbols, rules, written, kinds, refusal);
    }

    /** These hints with a fault, unless they have one already. */
    public ShapeHints withFault(String cause) {
        return refusal != null ? this : new ShapeHints(variants, box, regions, symbols, rules, marks, kinds, cause);
    }

    /** These hints with a fault that holds only for as long as they have no rule of that name. */
    ShapeHints expecting(String rule, String cause) {
        Map<String, String> more = new TreeMap<>(kinds);
        more.putIfAbsent(rule, cause);
        return new ShapeHints(variants, box, regions, symbols, rules, marks, more, refusal);
    }

    /** Why the puzzle cannot be read with what is known so far, or null. */
    public @Nullable String fault() {
        if (refusal != null || kinds.isEmpty()) {
            return refusal;
        }
        Map<String, String> missing = new TreeMap<>(kinds);
        rules.forEach(rule -> missing.remove(rule.name()));
        return missing.values().stream().findFirst().orElse(null);
    }

    public ShapeHints plus(Variant variant) {
        Set<Variant> more = EnumSet.of(variant);
        more.addAll(variants);
        return new ShapeHints(more, box, regions, symbols, rules, marks, kinds, refusal);
    }

    /** These hints with more rules, unless they have just those already: a record may be read twice. */
    public ShapeHints plus(List<Rule> more) {
        return Collections.indexOfSubList(rules, more) >= 0
                ? this
                : new ShapeHints(
                        variants,
                        box,
                        regions,
                        symbols,
                        Stream.concat(rules.stream(), more.stream()).toList(),
                        marks,
                        kinds,
                        refusal);
    }

    /** The board of several layers that the variants bring, or null. */
    public @Nullable VariantBoard layeredBoard() {
        return VariantBoard.layeredAmong(variants);
    }

    /** The board of one layer that the variants bring, or null. */
    public @Nullable VariantBoard flatBoard() {
        return VariantBoard.flatAmong(variants);
    }

    /** The most cells in a row of a square grid, or of the flat board that the variants bring. */
    public int widestRow() {
        VariantBoard flat = flatBoard();
        return Math.max(Box.MAX_SIZE, flat == null ? 0 : flat.side());
    }

    /** The board of either kind that the variants bring, or null for a plain square grid. */
    @Nullable
    VariantBoard board() {
        VariantBoard layered = layeredBoard();
        return layered == null ? flatBoard() : layered;
    }

    /** The board of a puzzle of so many cells: the one that the variants bring, or else a flat one with that count. */
    private @Nullable VariantBoard boardOf(int cells) {
        VariantBoard named = board();
        if (named != null) {
            return named;
        }
        VariantBoard counted = VariantBoard.withCellCount(cells);
        return counted == null || counted.isLayered() ? null : counted;
    }

    public boolean isJigsaw() {
        return regions != null || variants.contains(Variant.JIGSAW);
    }

    public boolean lacksRegions() {
        return regions == null && isJigsaw();
    }

    /** Whether 81 digits are a classic puzzle. */
    public boolean allowsClassic() {
        return variants.isEmpty()
                && regions == null
                && symbols == null
                && rules.isEmpty()
                && marks == null
                && fault() == null
                && (box == null || box.equals(Box.CLASSIC));
    }

    /** The number of cells that these hints demand, or 0 if they leave the size open. */
    public int cellCount() {
        VariantBoard board = board();
        if (board != null) {
            return board.cellCount();
        }
        int mapped = regions != null && CellText.side(regions.length()) > 0 ? regions.length() : 0;
        return box == null ? mapped : box.size() * box.size();
    }

    /** The size of a grid that has no cells to tell it by. */
    public int sizeWithoutCells() {
        return cellCount() == 0 ? Box.CLASSIC.size() : CellText.side(cellCount());
    }

    /** The number of digits in a puzzle of so many cells, or 0 if there is no such puzzle. */
    public int size(int cells) {
        if (cellCount() != 0 && cells != cellCount()) {
            return 0;
        }
        int size = boardOf(cells) != null ? Box.CLASSIC.size() : CellText.side(cells);
        return size >= 2 && size <= Box.MAX_SIZE ? size : 0;
    }

    /** The shape of a puzzle of so many cells, which must have a {@link #size}. */
    public Shape shape(int cells) {
        VariantBoard board = boardOf(cells);
        ShapeHints all = board != null && !board.isLayered()
                ? plus(board.variant())
                : regions != null ? plus(Variant.JIGSAW) : this;
        return new Shape(all.variants, box == null ? Box.ofSize(size(cells)) : box, regions);
    }
}
