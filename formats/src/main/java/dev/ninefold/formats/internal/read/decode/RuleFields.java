package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads the fields that state a puzzle's rules. A supported rule is applied, and any other makes the puzzle invalid
 * with a message that names it. None is ignored.
 */
public final class RuleFields {
    /** Names of lists of rules, all of which must be known. */
    private static final Pattern LISTS = Pattern.compile(
            "(extra|additional|special|custom|global|local|variant|puzzle|game|sudoku)?(variant|rule|ruleset|constraint)s?");

    /** Names of fields that may give the kind of puzzle, or anything else. */
    private static final Pattern KINDS = Pattern.compile(
            "(puzzle|game|sudoku|grid|variant|specific)?(type|kind|mode|category|genre|variation|tag)s?");

    /** Words that mean a rule wherever they stand in a name. */
    private static final Pattern RULE_WORDS = Pattern.compile(
            "cage|killer|thermo|kropki|renban|whisper|sandwich|knight|anti(king|queen)|kings?move|consecutive|palindrom"
                    + "|disjoint|inequalit|futoshiki|greaterthan|nabner|entropic|zipper|lockout|regionsum"
                    + "|extraregion|extrahouse|betweenline|oddeven|evenodd|argyle|girandola|toroidal|diagonal"
                    + "|windoku|(black|white)dot|(?<!n)arrow|(row|column|box)indexer|.(constraint|rule)$");

    /** Words that mean a rule as the whole name of a flag or a list. Elsewhere they are statistics or techniques. */
    private static final Pattern EVERYDAY_WORDS = Pattern.compile(
            "(odd|even|parity|xv|xsum|ratio|difference|dot|line|clone|quad|sum|minimum|maximum|negative|between|king"
                    + "|modular|asterisk|centerdot|fortress|comparison|window|mirror|skyscraper|quadruple)(cell|line|group)?s?");

    private static final Pattern AFFIXES =
            Pattern.compile("^(is|has|use|with|enable)(?=.)|sudoku|(rules?|constraints?|mode|enabled|apply)+$");
    private static final Pattern CLASSIC =
            Pattern.compile("|classic(al)?|standard|normal|regular|plain|vanilla|traditional|default|basic|\\d+x\\d+"
                    + "|(unique)?(row|col|column|box|boxe|block|cell|given|known)s?(unique)?");
    /** Other programs' words for variants. */
    private static final Map<String, Variant> SYNONYMS = Map.of(
            "diagonal",
            Variant.X,
            "diagonals",
            Variant.X,
            "hyper",
            Variant.WINDOKU,
            "irregular",
            Variant.JIGSAW,
            "disjointgroups",
            Variant.DISJOINT);

    private static final Map<String, Variant> VARIANTS = variantsByName();
    private static final Map<String, String> RULES_BY_KIND = rulesByKind();
    private static final List<String> ON = FieldNames.names("true 1 10 yes y t on");
    private static final List<String> OFF = FieldNames.names(" false 0 00 no n f off none null nil na nan");

    /** {@code name: value} or {@code name=value} amid other text. */
    private static final Pattern FIELD = Pattern.compile(
            "(?<![\\w-])([A-Za-z][\\w+-]{0,40}+)[\"']?\\s*+[:=]\\s*+(\"[^\"]*+\"|'[^']*+'|[\\[{(]\\s*+[\\]})]|[^\\s&]++)");

    private RuleFields() {}

    private static Map<String, Variant> variantsByName() {
        Map<String, Variant> variants = new HashMap<>(SYNONYMS);
        for (Variant variant : Variant.values()) {
            variants.put(FieldNames.key(variant.toString()), variant);
        }
        return Map.copyOf(variants);
    }

    /** The rule that each kind of puzzle has. Most kinds are named after it. */
    private static Map<String, String> rulesByKind() {
        Map<String, String> rules = new HashMap<>(Map.of("killer", "cage"));
        Rule.names().forEach(name -> rules.put(FieldNames.key(name), name));
        return Map.copyOf(rules);
    }

    /** Whether a field of this name may say something of the rules. */
    public static boolean mayMatter(String name) {
        return listsRules(name) || VARIANTS.containsKey(stem(name)) || namesRule(name);
    }

    /** Whether a field of this name has the names of rules as its value. */
    public static boolean listsRules(String name) {
        return LISTS.matcher(FieldNames.key(name)).matches()
                || KINDS.matcher(FieldNames.key(name)).matches();
    }

    /** The hints with what one field adds to them. The fields within it count too. */
    public static ShapeHints apply(ShapeHints hints, String name, Value value) {
        String key = FieldNames.key(name);
        String word = value instanceof Fields || value instanceof Value.Items ? "" : FieldNames.key(text(value));
        if (isOff(value)) {
            return hints;
        } else if (LISTS.matcher(key).matches() && !(CellText.isNumber(word) && !key.equals("variant"))) {
            return listed(hints, name, value, true);
        } else if (KINDS.matcher(key).matches() && !(value instanceof Fields)) {
            return listed(hints, name, value, false);
        }
        boolean flag = ON.contains(word) && !CellText.isNumber(word);
        Variant variant = variantNamed(name);
        // "x" is mostly a coordinate.
        if (variant != null && (flag || (ON.contains(word) && key.length() > 1))) {
            return hints.plus(variant);
        } else if (namesRule(name) && (flag || word.isEmpty() || namesRule(word) || hasRuleWord(name))) {
            return flag ? announced(hints, name, name) : hints.withFault(unsupported(name));
        }
        ShapeHints all = hints;
        if (value instanceof Fields(Map<String, Value> fields) && !key.contains("technique")) {
            for (Map.Entry<String, Value> field : fields.entrySet()) {
                all = apply(all, field.getKey(), field.getValue());
            }
        }
        return all;
    }

    /** The hints with what the fields that are written amid a text add to them. */
    public static ShapeHints applyWithin(ShapeHints hints, String text) {
        ShapeHints all = hints;
        for (Matcher field = FIELD.matcher(text); field.find(); ) {
            boolean ofShape = ShapeHints.isSetting(field.group()) && !listsRules(field.group(1));
            if (RuleValues.opensWithRule(field.group())) {
                all = all.withFault(strayRule(field.group()));
            } else if (!ofShape && (!CellText.looksLikePuzzle(field.group(2)) || listsRules(field.group(1)))) {
                all = apply(all, field.group(1), new Value.Text(field.group(2)));
            }
        }
        return all;
    }

    /**
     * The hints with what the name of a list or a link, such as {@code diagonal} or {@code killersudoku}, says of its
     * puzzles.
     */
    public static ShapeHints applyName(ShapeHints hints, String name) {
        return name.length() > 1 ? listed(hints, "type", new Value.Text(name), false) : hints;
    }

    public static String unsupported(String name) {
        return CellText.quote(name) + " speaks of a rule that is not supported";
    }

    public static String strayRule(String text) {
        return CellText.quote(text.strip()) + " looks like a rule; write rules= before it";
    }

    /** The hints with what the kinds of puzzle in a list of variants, such as {@code killer}, announce. */
    static ShapeHints applyKinds(ShapeHints hints, String variants) {
        ShapeHints all = hints;
        for (String name : variants.split(",", -1)) {
            all = RULES_BY_KIND.containsKey(stem(name)) ? announced(all, name, "variant: " + name.strip()) : all;
        }
        return all;
    }

    /** A kind of puzzle is accepted beside the rules that it is named for, and any other word is refused. */
    private static ShapeHints announced(ShapeHints hints, String kind, String written) {
        String rule = RULES_BY_KIND.get(stem(kind));
        return rule == null
                ? hints.withFault(unsupported(written))
                : hints.expecting(rule, unsupported(written) + " unless 'rules' has the cells of each " + rule);
    }

    /** Replaces other programs' names in a list of variants by Ninefold's. A kind of puzzle adds no variant. */
    static String ownNames(String variants) {
        return Arrays.stream(variants.split(",", -1))
                .map(name -> CLASSIC.matcher(stem(name)).matches() || RULES_BY_KIND.containsKey(stem(name))
                        ? "classic"
                        : Objects.toString(variantNamed(name), name))
                .collect(Collectors.joining(","));
    }

    private static @Nullable Variant variantNamed(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "diagonal+" -> Variant.RISING_DIAGONAL;
            case "diagonal-" -> Variant.MAIN_DIAGONAL;
            default -> name.endsWith("+") || name.endsWith("-") ? null : VARIANTS.get(stem(name));
        };
    }

    /** Reads rules with their cells, among which there may be names of variants. */
    private static ShapeHints withRules(ShapeHints hints, String name, Value value) {
        List<Value> parts = switch (JsonText.fromCellText(value)) {
            case Value.Items(List<Value> items) -> items;
            case Value.Text(String text) ->
                Arrays.stream(text.split(";", -1)).<Value>map(Value.Text::new).toList();
            case Value other -> List.of(other);
        };
        ShapeHints all = hints;
        List<Rule> rules = new ArrayList<>();
        try {
            for (Value part : parts) {
                if (!RuleValues.areIn(part)) {
                    all = listed(all, name, part, true);
                } else if (rules.size() <= Rule.MAX_RULES) {
                    rules.addAll(RuleValues.parse(part));
                }
            }
        } catch (IllegalArgumentException e) {
            return all.withFault(String.valueOf(e.getMessage()));
        }
        return all.plus(rules);
    }

    private static ShapeHints listed(ShapeHints hints, String name, Value value, boolean strict) {
        ShapeHints all = hints;
        if (strict && RuleValues.areIn(value)) {
            return withRules(hints, name, value);
        } else if (value instanceof Value.Items(List<Value> items)) {
            for (Value item : items) {
                all = listed(all, name, item, strict);
            }
        } else if (value instanceof Fields(Map<String, Value> fields)) {
            for (Map.Entry<String, Value> field : fields.entrySet()) {
                Value ruleName = KINDS.matcher(field.getKey()).matches()
                                || field.getKey().equals("rule")
                        ? field.getValue()
                        : new Value.Text(field.getKey());
                all = isOff(field.getValue()) ? all : listed(all, name, ruleName, strict);
            }
            if (strict && fields.get("cells") instanceof Value.Items cells && !isOff(cells)) {
                all = all.withFault("an item of " + CellText.quote(name) + " has 'cells' and no 'rule'");
            }
        } else {
            for (String rule : text(value).split("[,;|]", -1)) {
                Variant variant = variantNamed(rule);
                if (variant != null) {
                    all = all.plus(variant);
                } else if (strict
                        ? !CLASSIC.matcher(stem(rule)).matches()
                        : hasRuleWord(rule) || stem(rule).equals("xv")) {
                    String written = name + ": " + rule.strip();
                    // In a list of rules, a bare name is a rule that lacks its cells.
                    all = strict && !FieldNames.key(name).contains("variant")
                            ? all.withFault(unsupported(written))
                            : announced(all, rule, written);
                }
            }
        }
        return all;
    }

    private static boolean namesRule(String name) {
        return hasRuleWord(name) || EVERYDAY_WORDS.matcher(stem(name)).matches();
    }

    private static boolean hasRuleWord(String name) {
        String key = FieldNames.key(name);
        return RULE_WORDS.matcher(key).find() && !key.contains("symmetr");
    }

    private static String stem(String name) {
        return AFFIXES.matcher(FieldNames.key(name)).replaceAll("");
    }

    private static boolean isOff(Value value) {
        return switch (value) {
            case Value.Items(List<Value> items) ->
                items.stream().allMatch(item -> item instanceof Value.Items && isOff(item));
            case Fields fields -> fields.isEmpty();
            // A bracket that stays open has its content on the lines below.
            default -> OFF.contains(FieldNames.key(text(value))) && !text(value).matches("[\\[{(]+|.*\\[\\[.*");
        };
    }

    private static String text(Value value) {
        return new Fields(Map.of("", value)).text("").orElse("");
    }
}
