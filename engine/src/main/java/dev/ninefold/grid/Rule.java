package dev.ninefold.grid;

import dev.ninefold.grid.internal.ruleset.RuleRegistry;
import dev.ninefold.grid.internal.ruleset.RuleText;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * A rule that holds for some cells of one puzzle, such as a killer cage or a thermometer. {@link Layout#withRules}
 * checks that its cells and values suit its name. Rules of the whole grid are {@linkplain Variant variants}.
 *
 * @param name one of {@link #names()}
 * @param cells in the order that the rule reads them: a thermometer's from its bulb
 * @param values none or one, except for the digits of a {@code quad}
 */
public record Rule(String name, List<Place> cells, List<Integer> values) {
    /** The most rules that a puzzle may have. */
    public static final int MAX_RULES = 2000;

    /** The most cells that the rules of a puzzle may list together. */
    public static final int MAX_CELLS = 20_000;

    /** Throws {@link IllegalArgumentException} if no rule has that name. */
    public Rule {
        RuleRegistry.definition(name);
        cells = List.copyOf(cells);
        values = List.copyOf(values);
    }

    /** The name of every rule. */
    public static List<String> names() {
        return RuleRegistry.names();
    }

    /**
     * Reads a rule from its three parts as text: {@code of("cage", "15", "r1c1,r1c2")}. The value may be empty.
     *
     * @throws IllegalArgumentException with a message that names the rule, if a part cannot be read
     */
    public static Rule of(String name, String value, String cells) {
        return RuleText.parse(name, value, cells);
    }

    /** Reads what {@link #toText} writes, and throws as {@link #of} does. */
    public static List<Rule> parseAll(String text) {
        return RuleText.parseAll(text);
    }

    /** Rules on one line, with no spaces: {@code cage:15:r1c1,r1c2;thermo::r2c1,r2c2}. */
    public static String toText(List<Rule> rules) {
        return rules.stream().map(Rule::toString).collect(Collectors.joining(";"));
    }

    /** The first of its values. */
    public OptionalInt value() {
        return values.isEmpty() ? OptionalInt.empty() : OptionalInt.of(values.getFirst());
    }

    /** The names of its cells, such as {@code r1c2}. */
    public List<String> cellNames() {
        return cells.stream().map(RuleText::cellName).toList();
    }

    /** As in {@link #toText}. */
    @Override
    public String toString() {
        return name + ":" + values.stream().map(String::valueOf).collect(Collectors.joining(",")) + ":"
                + String.join(",", cellNames());
    }
}
