package dev.ninefold.formats.internal.read.fpuzzles;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.fpuzzles.FpuzzlesKey;
import dev.ninefold.formats.internal.fpuzzles.RuleProse;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads one object of f-puzzles JSON. A key that is not known makes the puzzle invalid, unless it is false or empty.
 */
public final class FpuzzlesReader {
    /** Those from {@code disabledlogic} on set up a solver or hide cells from a player, and change no solution. */
    private static final List<String> OTHER_KEYS = FieldNames.names("size grid title author ruleset solution negative "
            + "disabledlogic truecandidatesoptions highlightConflicts fogofwar foglight");

    private static final Pattern USUAL_RULES =
            Pattern.compile("((normal|standard|classic|regular)(\\d++x\\d++)?(sudoku)?(rules)?(apply)?)?");

    private final Fields puzzle;
    private final FpuzzlesCells cells;
    private final FpuzzlesRules rules;
    private final FpuzzlesDrawings drawings;

    private FpuzzlesReader(Fields puzzle) {
        this.puzzle = puzzle;
        cells = new FpuzzlesCells(puzzle);
        rules = new FpuzzlesRules(cells.size());
        for (String key : puzzle.values().keySet()) {
            Optional<FpuzzlesKey> ofRule = FpuzzlesKey.named(key);
            if (ofRule.isPresent()) {
                rules.add(ofRule.get(), FpuzzlesValues.items(puzzle, key));
            } else if (FpuzzlesValues.has(puzzle, key)
                    && !OTHER_KEYS.contains(key)
                    && !FpuzzlesKey.FLAGS.containsKey(key)
                    && !FpuzzlesDrawings.KEYS.contains(key)) {
                throw new IllegalArgumentException(FpuzzlesValues.unknown(key));
            }
        }
        drawings = new FpuzzlesDrawings(puzzle, rules.rules());
    }

    /** Tells f-puzzles JSON from the saved games of other apps, whose {@code grid} also has an object for each cell. */
    public static boolean recognises(Fields object) {
        if (!(object.values().get("grid") instanceof Value.Items(List<Value> rows))
                || rows.isEmpty()
                || !(rows.getFirst() instanceof Value.Items(List<Value> first))
                || first.isEmpty()
                || !(first.getFirst() instanceof Fields)) {
            return false;
        }
        return object.values().entrySet().stream()
                        .anyMatch(field -> field.getKey().equals("ruleset")
                                || (field.getValue() instanceof Value.Items
                                        && FpuzzlesKey.named(field.getKey()).isPresent()))
                || (object.get("size").isPresent()
                        && rows.stream()
                                .flatMap(row ->
                                        row instanceof Value.Items(List<Value> items) ? items.stream() : Stream.empty())
                                .anyMatch(cell -> cell instanceof Fields fields && FpuzzlesCells.isBare(fields)));
    }

    /** The puzzle, whole or damaged. */
    public static RawGrid read(Fields puzzle, ShapeHints hints) {
        try {
            return new FpuzzlesReader(puzzle).grid(hints);
        } catch (IllegalArgumentException e) {
            return RawGrid.damaged("", String.valueOf(e.getMessage()))
                    .withAbout(Fields.builder()
                            .put(RawGrid.LABEL, FpuzzlesValues.text(puzzle, "title"))
                            .build());
        }
    }

    private RawGrid grid(ShapeHints before) {
        Layout square = Layout.of(Shape.of(Box.ofSize(cells.size())));
        RawGrid grid = cells.grid(
                withVariants(before).plus(square.withRules(rules.rules()).rules()));
        Fields.Builder about = Fields.builder();
        putUnlessEmpty(about, RawGrid.LABEL, puzzle.text("title").orElse(drawings.note("title")));
        putUnlessEmpty(about, "author", stated("author", "author"));
        putUnlessEmpty(about, "solution", solution());
        Set<String> unread = new LinkedHashSet<>();
        String prose = prose(grid.hints());
        if (!prose.isEmpty()) {
            about.put(UnreadParts.PROSE, prose);
            unread.add(UnreadParts.PROSE_PART);
        }
        unread.addAll(drawings.unexplained());
        unread.addAll(rules.blankClues());
        if (cells.hasColours()) {
            unread.add("colours");
        }
        putUnlessEmpty(about, UnreadParts.FIELD, String.join(", ", unread));
        return grid.withAbout(about.build());
    }

    private static void putUnlessEmpty(Fields.Builder fields, String name, String text) {
        if (!text.isEmpty()) {
            fields.put(name, text);
        }
    }

    private String stated(String key, String note) {
        return FpuzzlesValues.has(puzzle, key) ? FpuzzlesValues.text(puzzle, key) : drawings.note(note);
    }

    private ShapeHints withVariants(ShapeHints before) {
        ShapeHints hints = rules.hasWindows() ? before.plus(Variant.WINDOKU) : before;
        for (Map.Entry<String, Variant> flag : FpuzzlesKey.FLAGS.entrySet()) {
            String value = stated(flag.getKey(), flag.getKey());
            if (value.equals("true")) {
                hints = hints.plus(flag.getValue());
            } else if (!value.isEmpty() && !value.equals("false")) {
                throw new IllegalArgumentException("'" + flag.getKey() + "' is neither true nor false");
            }
        }
        for (Value item : FpuzzlesValues.items(puzzle, "negative")) {
            String name = RuleValues.joined(item);
            Variant variant = FpuzzlesKey.NEGATIVES.get(name);
            if (variant == null) {
                throw new IllegalArgumentException(FpuzzlesValues.unknown(name) + " in 'negative'");
            }
            hints = hints.plus(variant);
        }
        return hints;
    }

    /** As a line of cells, or empty text unless it has a digit for each. */
    private String solution() {
        String text = stated("solution", "solution");
        List<String> digits = text.contains(",") ? CellText.words(text) : CellText.split(text);
        StringBuilder line = new StringBuilder();
        digits.stream()
                .mapToInt(CellText::smallNumber)
                .filter(digit -> digit >= 1 && digit <= cells.size())
                .forEach(digit -> line.append(Symbols.STANDARD.symbol(digit)));
        return line.length() == cells.size() * cells.size() ? line.toString() : "";
    }

    /** The setter's words, less those that only say what is known: that the usual rules apply, or Ninefold's own. */
    private String prose(ShapeHints hints) {
        String prose = stated("ruleset", "rules");
        if (prose.startsWith(RuleProse.OPENING) && hints.fault() == null) {
            String known = RuleProse.of(
                    Layout.of(hints.shape(cells.size() * cells.size())).withRules(hints.rules()));
            prose = prose.startsWith(known) ? prose.substring(known.length()).strip() : prose;
        }
        return USUAL_RULES.matcher(FieldNames.key(prose)).matches() ? "" : prose;
    }
}
