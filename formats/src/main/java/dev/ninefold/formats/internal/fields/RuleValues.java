package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Rule;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rules as a field holds them: the text {@code cage:15:r1c1,r1c2;...}, or a list with an object for each. */
public final class RuleValues {
    public static final String FIELD = "rules";

    private static final List<String> KEYS = List.of("rule", "cells", "value");

    /** The start of a rule, right or wrong. A sentence with a colon has neither a second one so soon, nor a cell. */
    private static final Pattern OPENING =
            Pattern.compile("(?i)(?:^|;)[\\s\"']*+[a-z][\\w-]*+ ?:(?:[^:;]{0,12}+:|\\s*+r\\d++c\\d)");

    private static final Pattern ONE_RULE =
            Pattern.compile("(?i)\\s*+(?:" + String.join("|", Rule.names()) + "):[\\w, ]{0,12}+:\\s*+r\\d++c\\d");

    private RuleValues() {}

    /** Whether a text opens with a rule that is written in full, and so is no label or note. */
    public static boolean opensWithRule(String text) {
        return text.indexOf(':') >= 0 && ONE_RULE.matcher(text).lookingAt();
    }

    /** Whether a value is one or more rules, right or wrong, or a list with some. A puzzle's whole line is not. */
    public static boolean areIn(Value value) {
        return switch (value) {
            case Value.Text(String text) ->
                text.indexOf(':') >= 0
                        && (text.startsWith("[")
                                ? JsonText.fromCellText(value) instanceof Value.Items list && areIn(list)
                                : OPENING.matcher(text).find() && !text.contains(FIELD + "="));
            case Value.Items(List<Value> items) -> items.stream().anyMatch(RuleValues::areIn);
            case Fields object -> {
                String name = part(object, "rule");
                yield !name.isEmpty()
                        && (object.values().size() > 1 || Rule.names().contains(name));
            }
            default -> false;
        };
    }

    /**
     * The rules in a text or an object.
     *
     * @throws IllegalArgumentException with a message that names the rule, if it cannot be read
     */
    public static List<Rule> parse(Value value) {
        if (!(value instanceof Fields object)) {
            return Rule.parseAll(joined(value).replaceAll("^[\\s\"']++|[\"']$", ""));
        }
        Rule rule = Rule.of(part(object, "rule"), part(object, "value"), part(object, "cells"));
        for (String key : object.values().keySet()) {
            if (!KEYS.contains(key.toLowerCase(Locale.ROOT))) {
                throw new IllegalArgumentException(
                        "the rule " + rule.name() + " has the unknown key " + CellText.quote(key));
            }
        }
        return List.of(rule);
    }

    private static String part(Fields object, String key) {
        return object.values().entrySet().stream()
                .filter(field -> field.getKey().equalsIgnoreCase(key))
                .map(field -> joined(field.getValue()))
                .collect(Collectors.joining(","));
    }

    /** A value as plain text, with commas between the items of a list. */
    public static String joined(Value value) {
        return switch (value) {
            case Value.Items(List<Value> items) ->
                items.stream().map(RuleValues::joined).collect(Collectors.joining(","));
            case Value.Decimal(double number) when number == (int) number -> Integer.toString((int) number);
            default -> JsonText.asCellText(value).value();
        };
    }

    public static Value asText(List<Rule> rules) {
        return new Value.Text(Rule.toText(rules));
    }

    public static Value asList(List<Rule> rules) {
        return new Value.Items(rules.stream().map(RuleValues::object).toList());
    }

    private static Value object(Rule rule) {
        Fields.Builder object = Fields.builder()
                .put("rule", rule.name())
                .put("cells", rule.cellNames().stream().map(Value.Text::new).toList());
        List<Value.Whole> values = rule.values().stream().map(Value.Whole::new).toList();
        if (!values.isEmpty()) {
            object.put("value", values.size() == 1 ? values.getFirst() : new Value.Items(List.copyOf(values)));
        }
        return object.build();
    }
}
