package dev.ninefold.formats.internal.read.fpuzzles;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.fpuzzles.FpuzzlesKey;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Rule;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cosmetic lists of f-puzzles JSON. They hold drawings, and SudokuPad's notes in cages such as "title: ...". */
final class FpuzzlesDrawings {
    static final List<String> KEYS = List.of("line", "circle", "rectangle", "text", "cage");

    /** With these, programs mark a drawing as the picture of a rule. */
    private static final List<String> TAGS = List.of(FpuzzlesKey.ORIGIN, "isNewConstraint", "fromRangskSolver");

    private static final List<String> FOG_LAMPS = List.of("FOW", "FOGLIGHT");
    private static final Pattern NOTE = Pattern.compile("(?s)([a-z]++): \\s*+(.*)");
    private static final Pattern DIGITAL_ROOT = Pattern.compile("DR\\d");

    private final Set<String> ruledCells = new HashSet<>();
    private final Set<List<String>> ruledLines = new HashSet<>();
    private final Map<String, String> notes = new LinkedHashMap<>();
    private final Set<String> unexplained = new LinkedHashSet<>();

    /** Throws {@link IllegalArgumentException} at a drawing that is known to be a rule that is not supported. */
    FpuzzlesDrawings(Fields puzzle, List<Rule> rules) {
        for (Rule rule : rules) {
            ruledCells.addAll(rule.cellNames());
            ruledLines.add(rule.cellNames());
        }
        for (String key : KEYS) {
            for (Value item : FpuzzlesValues.items(puzzle, key)) {
                if (!(item instanceof Fields drawing)
                        || !((key.equals("cage") && takeNote(drawing)) || showsRule(drawing))) {
                    unexplained.add(key);
                }
            }
        }
    }

    /** Returns whether the cage is no drawing. */
    private boolean takeNote(Fields cage) {
        String value = FpuzzlesValues.text(cage, "value");
        Matcher note = NOTE.matcher(value);
        if (note.matches()) {
            notes.merge(note.group(1), note.group(2), (first, second) -> first + "\n" + second);
            return true;
        } else if (DIGITAL_ROOT.matcher(value).find()) {
            throw new IllegalArgumentException(
                    "a 'cage' with the digital root " + CellText.quote(value) + " is not supported");
        }
        return FOG_LAMPS.contains(value);
    }

    private boolean showsRule(Fields drawing) {
        List<Value> parts = drawing.get("lines").isPresent()
                ? FpuzzlesValues.items(drawing, "lines")
                : drawing.get("cells").stream().toList();
        boolean tagged = TAGS.stream().anyMatch(tag -> FpuzzlesValues.has(drawing, tag));
        return parts.stream()
                .map(part -> CellText.words(RuleValues.joined(part).toLowerCase(Locale.ROOT)))
                .allMatch(cells -> tagged
                        ? ruledCells.containsAll(cells)
                        : drawing.get("lines").isPresent() && ruledLines.contains(cells));
    }

    /** The note of that name, or empty text. */
    String note(String name) {
        return notes.getOrDefault(name, "");
    }

    /** The keys with a drawing that no rule accounts for. */
    Set<String> unexplained() {
        return unexplained;
    }
}
