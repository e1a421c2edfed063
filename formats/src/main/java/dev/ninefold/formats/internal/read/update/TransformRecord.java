package dev.ninefold.formats.internal.read.update;

import dev.ninefold.formats.internal.fields.EarlierRunFields;
import dev.ninefold.formats.internal.fields.FieldGroup;
import dev.ninefold.formats.internal.fields.GridField;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.PerCellFields;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A record that {@code transform} wrote. It puts the result and its fields in the places of the original puzzle's. */
final class TransformRecord {
    private static final Set<String> RESULT_FIELDS =
            Set.of("result_regions", "result_rules", "result_candidates", "result_solution");

    /** A {@code result} with this many blanks is a puzzle, even if its length differs from the original's. */
    private static final int MANY_BLANKS = 8;

    private final Fields record;
    private final List<String> names;
    private final String puzzleField;
    private final boolean row;
    private final int resultPlace;

    /** The fields for which a table had no column. */
    private final Fields other;

    TransformRecord(Fields record, String puzzleField, boolean row) {
        this.record = record;
        this.puzzleField = puzzleField;
        this.row = row;
        names = List.copyOf(record.values().keySet());
        resultPlace = PrefixedNames.newest(names, "result");
        int place = PrefixedNames.newest(names, "other");
        other = place >= 0 && JsonText.fromCellText(value(place)) instanceof Fields fields ? fields : Fields.NONE;
    }

    /** Changes a copy of the record's fields. For a record that no transform wrote, it returns false instead. */
    boolean rewrite(Map<String, Value> fields, @Nullable String regionsField) {
        if (resultPlace < 0 || names.get(resultPlace).equals(puzzleField)) {
            return false;
        }
        String result = record.text(names.get(resultPlace)).orElse("").strip();
        boolean marked = names.stream().map(PrefixedNames::unprefixed).anyMatch(RESULT_FIELDS::contains);
        if (!marked && !isRewritten(result)) {
            return false;
        }
        // A row that failed loses these too, so that a table's rows stay alike.
        fields.remove(names.get(resultPlace));
        names.stream()
                .filter(name -> RESULT_FIELDS.contains(PrefixedNames.unprefixed(name)))
                .forEach(fields::remove);
        names.stream()
                .skip(resultPlace)
                .filter(name -> row && PrefixedNames.unprefixed(name).equals("seed"))
                .findFirst()
                .ifPresent(fields::remove);
        if (!result.isEmpty()) {
            replacePuzzle(fields, result, regionsField);
        }
        return true;
    }

    private void replacePuzzle(Map<String, Value> fields, String result, @Nullable String regionsField) {
        Value regions = newestValue("result_regions");
        Value rules = newestValue("result_rules");
        Value candidates = newestValue("result_candidates");
        String solution = newestValue("result_solution") instanceof Value.Text(String text) ? text : "";
        Value original = record.get(puzzleField).orElse(Value.Text.EMPTY);
        String symbols = newestValue("symbols") instanceof Value.Text(String text) ? text : "";
        FieldRewriter rewriter = new FieldRewriter(
                original,
                result,
                solution,
                symbols,
                regions != null || rules != null || candidates != null,
                rules != null);
        Map<String, FieldGroup> earlier = EarlierRunFields.of(record);
        // Columns are added on the right, so a grade to the right of the result is the result's.
        boolean gradedSince = row
                && earlier.entrySet().stream()
                        .filter(field -> field.getValue() == FieldGroup.GRADE)
                        .allMatch(field -> names.indexOf(field.getKey()) > resultPlace);
        Map<String, Value> cells = new HashMap<>();
        Set<String> cellNames = new HashSet<>();
        for (List<String> grid : PerCellFields.of(record, result.length())) {
            List<Value> values = rewriter.rewritePerCell(PerCellFields.values(record, grid));
            cellNames.addAll(grid);
            IntStream.range(0, values.size()).forEach(cell -> cells.put(grid.get(cell), values.get(cell)));
        }
        for (String name : List.copyOf(fields.keySet())) {
            Value value = Objects.requireNonNull(fields.get(name));
            FieldGroup group = earlier.get(name);
            Value current;
            if (name.equals(puzzleField)) {
                current = rewriter.puzzle();
            } else if (cellNames.contains(name)) {
                current = cells.get(name);
            } else if (name.equals(regionsField)) {
                current = regions == null ? value : regions;
            } else if (group == FieldGroup.STATUS) {
                // No transform changes the number of solutions.
                current = value;
            } else if (group == FieldGroup.GRADE) {
                current = gradedSince || rewriter.keepsAllGivens() ? value : null;
            } else if (group == FieldGroup.FORM) {
                current = isCanonical(name) ? value : null;
            } else if (group == null || group == FieldGroup.SOLUTION || group == FieldGroup.CLUES) {
                current = rewriter.rewrite(name, value);
            } else {
                current = null;
            }
            fields.compute(name, (_, _) -> current == null && row ? Value.Text.EMPTY : current);
        }
        if (regions != null && regionsField == null) {
            fields.put("regions", regions);
        }
        if (rules != null) {
            fields.put(RuleValues.FIELD, rules);
        }
        if (!solution.isEmpty() && !rewriter.placedSolution()) {
            fields.put(solutionField(fields), new Value.Text(solution));
        }
        if (candidates != null || (row && names.contains("result_candidates"))) {
            fields.put(
                    "candidates",
                    candidates == null ? Value.Text.EMPTY : row ? JsonText.asCellText(candidates) : candidates);
        }
    }

    /** A row that came with no solution, or with a damaged one, uses the column in which the other rows have theirs. */
    private static String solutionField(Map<String, Value> fields) {
        return fields.keySet().stream()
                .filter(name -> FieldRewriter.namesSolution(name) && Value.Text.EMPTY.equals(fields.get(name)))
                .findFirst()
                .orElseGet(() -> PrefixedNames.firstFree("solution", PrefixedNames.TASK, fields::containsKey));
    }

    /** Whether {@code result} is a puzzle that Ninefold rewrote, and not someone's name for a solution or a score. */
    private boolean isRewritten(String result) {
        String puzzle = record.text(puzzleField).orElse("").strip();
        long blanks = GridField.blanks(result);
        if (!result.chars().allMatch(symbol -> symbol == GridField.BLANK || Character.isLetterOrDigit(symbol))) {
            return false;
        } else if (result.length() != puzzle.length()) {
            return blanks >= MANY_BLANKS;
        }
        // No transform fills a cell.
        return blanks > 0
                || (puzzle.indexOf(GridField.BLANK) < 0 && (names.contains("index") || names.contains("form")));
    }

    /**
     * Whether {@code form} belongs to this result. A table with no column for the solution can keep the {@code form} of
     * one transform beside the result of the next.
     */
    private boolean isCanonical(String form) {
        return !row || PrefixedNames.newest(names, "result_solution") >= 0 || names.indexOf(form) > resultPlace;
    }

    /** The newest value of a field that is not empty. */
    private @Nullable Value newestValue(String field) {
        for (int place = names.size() - 1; place >= 0; place--) {
            if (PrefixedNames.unprefixed(names.get(place)).equals(field)
                    && !value(place).equals(Value.Text.EMPTY)) {
                return value(place);
            }
        }
        return other.values().get(field);
    }

    private Value value(int place) {
        return record.get(names.get(place)).orElseThrow();
    }
}
