package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads rules that are written as {@code name:value:cells}, in either letter case and with any spaces. */
public final class RuleText {
    private static final Pattern CELL = Pattern.compile("\\G[\\s,]*+r(\\d{1,4})c(\\d{1,4})(?!\\d)[\\s,]*+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern SEPARATOR = Pattern.compile("\\s*,\\s*|\\s+");
    private static final Map<String, String> ROMAN = Map.of("x", "10", "v", "5");
    private static final int LONGEST_QUOTE = 40;

    private RuleText() {}

    public static List<Rule> parseAll(String text) {
        List<Rule> rules = new ArrayList<>();
        for (String rule : text.split(";", 2 * Rule.MAX_RULES)) {
            String[] parts = rule.split(":", 3);
            if (parts.length > 1) {
                rules.add(parse(parts[0], parts.length == 3 ? parts[1] : "", parts[parts.length - 1]));
                RuleCheck.requireFewEnough(rules.size(), 0);
            } else if (!rule.isBlank()) {
                throw new IllegalArgumentException("the rule " + quoted(rule) + " is not written as name:value:cells");
            }
        }
        return rules;
    }

    public static Rule parse(String written, String value, String cells) {
        String name = lower(written);
        RuleRegistry.definition(name);
        List<Integer> values = new ArrayList<>();
        for (String word : value.isBlank() ? new String[0] : SEPARATOR.split(lower(value), 8)) {
            String number = name.equals("xv") ? ROMAN.getOrDefault(word, word) : word;
            if (!NUMBER.matcher(number).matches()) {
                throw new IllegalArgumentException(
                        "the rule " + name + " has the value " + quoted(value) + ", which is not a whole number");
            }
            values.add(Integer.valueOf(number));
        }
        return new Rule(name, places(name, lower(cells)), values);
    }

    private static List<Place> places(String name, String cells) {
        List<Place> places = new ArrayList<>();
        Matcher cell = CELL.matcher(cells);
        for (int end = 0; end < cells.length(); end = cell.end()) {
            if (!cell.find()) {
                throw new IllegalArgumentException("the rule " + name + " has " + quoted(cells.substring(end))
                        + " where a cell such as r1c2 should stand");
            }
            places.add(new Place(0, Integer.parseInt(cell.group(1)) - 1, Integer.parseInt(cell.group(2)) - 1));
            RuleCheck.requireFewEnough(1, places.size());
        }
        return places;
    }

    public static String cellName(Place place) {
        return Sentence.of(new Sentence.Cell(place, false)).toString();
    }

    private static String lower(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }

    static String quoted(String text) {
        String stripped = text.strip();
        return "'" + (stripped.length() > LONGEST_QUOTE ? stripped.substring(0, LONGEST_QUOTE) + "..." : stripped)
                + "'";
    }
}
