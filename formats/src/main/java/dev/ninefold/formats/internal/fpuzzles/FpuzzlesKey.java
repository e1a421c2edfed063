package dev.ninefold.formats.internal.fpuzzles;

import dev.ninefold.formats.internal.fpuzzles.Cosmetic.Figure;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The key under which f-puzzles JSON lists a rule. Some are f-puzzles' own, and the others are those that
 * dclamage/SudokuSolver adds.
 *
 * @param cosmetic null if SudokuPad draws the key itself
 */
public record FpuzzlesKey(
        String name, String rule, Form form, @Nullable Cosmetic cosmetic) {
    /** How an entry of the list gives its cells. */
    public enum Form {
        /** Each of its {@code lines} is a rule. */
        LINES,
        /** Its {@code cells}. */
        CELLS,
        /** One {@code cell}. All the entries together are one rule. */
        EACH_CELL,
        /** The {@code cell} outside the frame where the clue stands. */
        CLUE,
        /** Such a {@code cell}, and a {@code direction}. */
        DIAGONAL,
        /** The {@code cells} of a bulb, and {@code lines} that start in it. */
        ARROW,
        /** Its {@code cells} and their {@code cloneCells}. */
        CLONE,
        /** Its {@code cells}, with {@code values} in place of a value. */
        QUAD,
        /** The {@code cells} of a cosmetic text whose {@link #ORIGIN} is the rule, for which there is no key. */
        SIGN
    }

    /** In a drawing or an entry, names the rule that it stands for. */
    public static final String ORIGIN = "fromConstraint";

    /** In an entry, the place of its rule among all rules. Ninefold adds it where the keys alone would lose that. */
    public static final String ORDER = "order";

    /** The {@link #ORIGIN} of the extra regions that are a windoku's windows. */
    public static final String WINDOWS = "Windoku";

    /** The variants that are a key with the value {@code true}. */
    public static final Map<String, Variant> FLAGS = new TreeMap<>(Map.of(
            "diagonal+", Variant.RISING_DIAGONAL,
            "diagonal-", Variant.MAIN_DIAGONAL,
            "antiknight", Variant.ANTI_KNIGHT,
            "antiking", Variant.ANTI_KING,
            "disjointgroups", Variant.DISJOINT,
            "nonconsecutive", Variant.NON_CONSECUTIVE));

    /** The variants that are an item of the list {@code negative}. */
    public static final Map<String, Variant> NEGATIVES =
            new TreeMap<>(Map.of("ratio", Variant.NON_RATIO, "xv", Variant.NON_XV));

    private static final List<FpuzzlesKey> ALL = List.of(
            new FpuzzlesKey("killercage", "cage", Form.CELLS),
            new FpuzzlesKey("extraregion", "region", Form.CELLS),
            new FpuzzlesKey("clone", "clone", Form.CLONE),
            new FpuzzlesKey("quadruple", "quad", Form.QUAD),
            new FpuzzlesKey("thermometer", "thermo", Form.LINES),
            new FpuzzlesKey(
                    "slowthermometer",
                    "slow-thermo",
                    Form.LINES,
                    new Cosmetic("Slow Thermometer", Figure.LINE_WITH_BULB, "#6495ED", "blue")),
            new FpuzzlesKey("arrow", "arrow", Form.ARROW),
            new FpuzzlesKey(
                    "doublearrow",
                    "double-arrow",
                    Form.LINES,
                    new Cosmetic("Double Arrow", Figure.LINE_WITH_CIRCLES, "#B08050", "brown")),
            new FpuzzlesKey(
                    "whispers",
                    "whisper",
                    Form.LINES,
                    new Cosmetic("German Whispers", Figure.LINE, "#67F067", "green")),
            new FpuzzlesKey("renban", "renban", Form.LINES, new Cosmetic("Renban", Figure.LINE, "#D6A0F0", "purple")),
            new FpuzzlesKey("nabner", "nabner", Form.LINES, new Cosmetic("Nabner", Figure.LINE, "#F0DC50", "yellow")),
            new FpuzzlesKey("palindrome", "palindrome", Form.LINES),
            new FpuzzlesKey("betweenline", "between", Form.LINES),
            new FpuzzlesKey(
                    "regionsumline",
                    "region-sum",
                    Form.LINES,
                    new Cosmetic("Region Sum Line", Figure.LINE, "#8CDCFF", "light blue")),
            new FpuzzlesKey(
                    "entropicline",
                    "entropic",
                    Form.LINES,
                    new Cosmetic("Entropic Line", Figure.LINE, "#FFCCAA", "peach")),
            new FpuzzlesKey(
                    "modularline", "modular", Form.LINES, new Cosmetic("Modular Line", Figure.LINE, "#33BBAA", "teal")),
            new FpuzzlesKey(
                    "zipperline",
                    "zipper",
                    Form.LINES,
                    new Cosmetic("Zipper Line", Figure.LINE_WITH_DOT, "#FFA0C8", "pink")),
            new FpuzzlesKey("difference", "difference", Form.CELLS),
            new FpuzzlesKey("ratio", "ratio", Form.CELLS),
            new FpuzzlesKey("xv", "xv", Form.CELLS),
            new FpuzzlesKey("text", "greater", Form.SIGN),
            new FpuzzlesKey("odd", "odd", Form.EACH_CELL),
            new FpuzzlesKey("even", "even", Form.EACH_CELL),
            new FpuzzlesKey("minimum", "minimum", Form.EACH_CELL),
            new FpuzzlesKey("maximum", "maximum", Form.EACH_CELL),
            new FpuzzlesKey(
                    "rowindexer",
                    "row-index",
                    Form.CELLS,
                    new Cosmetic("Row Indexer", Figure.FRAME, "#7CC7FF", "blue")),
            new FpuzzlesKey(
                    "columnindexer",
                    "column-index",
                    Form.CELLS,
                    new Cosmetic("Column Indexer", Figure.FRAME, "#C77C7C", "red")),
            new FpuzzlesKey(
                    "boxindexer",
                    "box-index",
                    Form.CELLS,
                    new Cosmetic("Box Indexer", Figure.FRAME, "#7CC77C", "green")),
            new FpuzzlesKey("littlekillersum", "little-killer", Form.DIAGONAL),
            new FpuzzlesKey("sandwichsum", "sandwich", Form.CLUE),
            new FpuzzlesKey(
                    "xsum", "x-sum", Form.CLUE, new Cosmetic("X Sum", Figure.CLUE_IN_CIRCLE, "#000000", "black")),
            new FpuzzlesKey(
                    "skyscraper",
                    "skyscraper",
                    Form.CLUE,
                    new Cosmetic("Skyscraper", Figure.CLUE_IN_SQUARE, "#000000", "black")));

    private FpuzzlesKey(String name, String rule, Form form) {
        this(name, rule, form, null);
    }

    /** The drawing of the rule of that name, if it needs one. */
    static Optional<Cosmetic> cosmeticOf(String rule) {
        return ALL.stream().filter(key -> key.rule.equals(rule)).findFirst().map(FpuzzlesKey::cosmetic);
    }

    public static Optional<FpuzzlesKey> named(String name) {
        return ALL.stream().filter(key -> key.name.equals(name)).findFirst();
    }

    /** The key of a rule. */
    public static FpuzzlesKey of(Rule rule) {
        return ALL.stream()
                .filter(key -> key.rule.equals(rule.name()))
                .findFirst()
                .orElseThrow();
    }
}
