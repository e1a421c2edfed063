package dev.ninefold.formats.internal.read.text.classify;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.LabelComments;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.record.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses lines that state a puzzle's shape or rules: Ninefold's own settings, a field of YAML or source code, or a
 * killer's cage.
 */
final class SettingLineParser {
    /**
     * A name may follow indentation, a bullet or a quote; but an indented {@code diagonal = ...} is a solver's step.
     */
    private static final String OPENING = "(?:[-\\s{\"']*+(?!\\w++ =)|(?:(?:export|const|let|var|val) ){0,2}+)";

    private static final Pattern FIELD =
            Pattern.compile(OPENING + "([A-Za-z][\\w +-]{0,40}?)[\"']?\\s*+[:=]\\s*+(.*?)[,;]?\\s*+");

    /** Spaces, except those within a list of rules. */
    private static final Pattern BETWEEN_SETTINGS = Pattern.compile("(?i)(?<!\\s)\\s++(?![,;]|r\\d++c\\d|[\\w-]++:)");

    /** A number, a truth value, or a list of such values or of strings, which may go on below. */
    private static final Pattern LITERAL =
            Pattern.compile("(?i)true|false|yes|no|[\\[{(\\s]*+([\\d\"'\\]})].*|r\\dc\\d.*|\\w++:.*)?");

    private static final String CELLS = "((?i:r\\dc\\d|[a-j]\\d)[\\s,+]*+){2,}+";

    /** {@code cage 15: ...}, {@code 15 = r1c1 r1c2} or {@code A1+A2 = 15}. */
    private static final Pattern CAGE =
            Pattern.compile("(?i)\\s*+((cage|thermo|arrow)\\b\\W*+(\\d|r\\d).*|\\d\\d?\\s*+[:=]?\\s*+" + CELLS + "|"
                    + CELLS + "[:=]\\s*+\\d\\d?)\\s*+");

    private static final Pattern SETTING_OPENS =
            Pattern.compile("(?i)\\W*+(" + String.join("|", ShapeHints.NAMES) + ")[\"']?\\s*+[:=]");

    private static final int LONGEST_FIELD = 20_000;

    private SettingLineParser() {}

    static ClassifiedLine.@Nullable Setting read(String line, boolean comment) {
        if (!CellText.hasAny(line, ":=cCrRaA") || line.strip().startsWith(LabelComments.NAME)) {
            return null;
        }
        List<String> words = List.of(BETWEEN_SETTINGS.split(line.strip(), -1));
        if (words.stream().allMatch(ShapeHints::isSetting)) {
            return new ClassifiedLine.Setting("variant", hints -> withAll(hints, words), comment);
        } else if (line.length() > LONGEST_FIELD) {
            return SETTING_OPENS.matcher(line).lookingAt()
                    ? new ClassifiedLine.Setting(
                            "rules",
                            hints -> hints.withFault("so many rules must be written as rules=..., with no spaces"),
                            comment)
                    : null;
        } else if (!comment && RuleValues.opensWithRule(line)) {
            return new ClassifiedLine.Setting("cages", hints -> hints.withFault(RuleFields.strayRule(line)), false);
        } else if (!comment && CAGE.matcher(line).matches()) {
            return new ClassifiedLine.Setting(
                    "cages", hints -> hints.withFault(RuleFields.unsupported(line.strip())), false);
        }
        Matcher field = FIELD.matcher(comment ? line.strip() : line);
        if (!field.matches()) {
            return null;
        }
        String name = field.group(1);
        String value = field.group(2);
        if (name.equalsIgnoreCase("box") && value.matches("\\dx\\d")) {
            return new ClassifiedLine.Setting(name, hints -> hints.with("box", value), comment);
        }
        boolean open = value.matches("[\\[{(\\s]*+");
        // "Killer: one for Monday" is a title, and in a comment so is "Diagonal: 3".
        boolean data = RuleFields.listsRules(name)
                || (LITERAL.matcher(value).matches() && !(comment && (open || CellText.isNumber(value))));
        Value said = new Value.Text(open ? "as listed below" : value);
        boolean matters = RuleFields.mayMatter(name)
                && (!RuleFields.apply(ShapeHints.NONE, name, said).equals(ShapeHints.NONE)
                        || value.matches("(?i)\\W*(false|no|classic)\\W*"));
        return data && matters
                ? new ClassifiedLine.Setting(name, hints -> RuleFields.apply(hints, name, said), comment)
                : null;
    }

    private static ShapeHints withAll(ShapeHints hints, List<String> settings) {
        ShapeHints all = hints;
        for (String setting : settings) {
            all = all.with(setting);
        }
        return all;
    }
}
