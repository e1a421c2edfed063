package dev.ninefold.formats.internal.read.json;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.decode.ParsedPuzzle;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.fpuzzles.FpuzzlesReader;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.internal.read.record.CellObjects;
import dev.ninefold.formats.internal.read.record.FieldRoles;
import dev.ninefold.formats.internal.read.record.PuzzleValues;
import dev.ninefold.formats.internal.read.record.RecordDecoder;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the puzzles in JSON values: strings, arrays of cells or rows, and records, at any depth. */
final class JsonPuzzleFinder {
    /** Fields that the entry itself holds, so that they are not carried too. */
    private static final List<String> ENTRY_FIELDS =
            FieldNames.names("label variant box regions symbols entries candidates");

    private static final int MAX_WITHOUT_PUZZLE = 100;
    private static final int MAX_TUPLE = 8;

    private final EntrySink sink;
    private final GridDecoder decoder;
    private final RecordDecoder recordDecoder;
    private final ShapeHints settings;

    /**
     * Records with no puzzle, by line. If the file has puzzles, each becomes a damaged entry; if it has none, it is
     * refused.
     */
    private final List<Map.Entry<Long, String>> recordsWithoutPuzzle = new ArrayList<>();

    /** The items of a list share the objects around them, and so their hints. */
    private List<Fields> lastEnclosing = List.of();

    private ShapeHints lastHints;

    JsonPuzzleFinder(EntrySink sink, GridDecoder decoder, ShapeHints settings) {
        this.sink = sink;
        this.decoder = decoder;
        this.settings = settings;
        lastHints = settings;
        recordDecoder = new RecordDecoder(decoder, settings);
    }

    /** Whether an item of a list could be a cell, a row or a layer. */
    boolean mayBePart(Value item, boolean stringsArePuzzles) {
        VariantBoard layered = settings.layeredBoard();
        return switch (item) {
            case Value.Text(String text) ->
                !stringsArePuzzles
                        && (text.length() <= Box.MAX_SIZE
                                || CellText.split(text).size() <= Box.MAX_SIZE);
            case Value.Items(List<Value> items) ->
                items.size() <= Box.MAX_SIZE
                        && (layered != null
                                ? PuzzleValues.cells(item).size() <= layered.placesInLayer()
                                : isRow(items));
            case Fields object -> !FpuzzlesReader.recognises(object) && CellObjects.mayBeCell(object);
            default -> true;
        };
    }

    /** Whether items are a row of cells. One bad cell in nine is allowed: that is a damaged row. */
    private static boolean isRow(List<Value> items) {
        int odd = 0;
        for (Value item : items) {
            int length = item instanceof Fields
                    ? 1
                    : RowSplitter.cell(PuzzleValues.text(item)).length();
            if (item instanceof Value.Items
                    || length >= 16
                    || (item instanceof Fields object && !CellObjects.mayBeCell(object))) {
                return false;
            }
            odd += length > 2 ? 1 : 0;
        }
        return odd <= items.size() / 9;
    }

    /** Whether such parts are one puzzle, and not small puzzles. */
    boolean areOnePuzzle(List<Value> parts) {
        if (parts.isEmpty()
                || parts.stream()
                        .flatMap(part -> PuzzleValues.items(part).stream())
                        .anyMatch(Fields.class::isInstance)) {
            return CellObjects.areIn(parts);
        }
        GridRows rows = new GridRows(parts.stream().map(PuzzleValues::cells).toList(), settings);
        return parts.size() > CellText.CLASSIC_CELLS / 2
                ? rows.width() <= 9
                : rows.width() <= 1 || !rows.areSmallPuzzles();
    }

    /** What the objects around a puzzle say of it, the innermost last. */
    ShapeHints hints(List<Fields> enclosing) {
        if (!enclosing.equals(lastEnclosing)) {
            lastEnclosing = enclosing;
            lastHints = settings;
            enclosing.forEach(object -> lastHints = RecordDecoder.hints(lastHints, besidePuzzles(object)));
        }
        return lastHints;
    }

    /** Reports the puzzle that a value is, or those that it holds. */
    void item(long line, Value value, List<Fields> enclosing) throws RefusedInputException {
        ShapeHints hints = hints(enclosing);
        if (value instanceof Fields fields) {
            if (!search(line, fields, null, hints)) {
                recordsWithoutPuzzle.add(Map.entry(
                        line,
                        "no puzzle among the fields "
                                + CellText.quote(
                                        String.join(", ", fields.values().keySet()))));
                if (!sink.isEmpty()) {
                    reportRecordsWithoutPuzzle();
                } else if (recordsWithoutPuzzle.size() > MAX_WITHOUT_PUZZLE) {
                    finish();
                }
            }
            return;
        } else if (value instanceof Value.Items(List<Value> items) && !isPuzzle(value)) {
            // A table's row, such as a puzzle and its solution, has one puzzle. Any other list has several.
            List<Value> open = items.stream()
                    .filter(item -> isPuzzle(item) && !PuzzleValues.isFull(PuzzleValues.text(item)))
                    .toList();
            if (search(line, open.size() == 1 && items.size() <= MAX_TUPLE ? open.getFirst() : value, null, hints)) {
                return;
            }
        }
        report(line, decoder.decode(PuzzleValues.grid(value, hints)), null, Fields.NONE);
    }

    void broken(long line, String text, String cause) {
        report(line, ParsedPuzzle.damaged(text, cause), null, Fields.NONE);
    }

    void finish() throws RefusedInputException {
        if (sink.isEmpty()) {
            throw new RefusedInputException("no puzzle found: the JSON has "
                    + (recordsWithoutPuzzle.isEmpty()
                            ? "only empty lists"
                            : recordsWithoutPuzzle.getFirst().getValue()));
        }
    }

    /** Looks for puzzles at any depth, as in {@code {"easy": [...], "hard": [...]}}. */
    private boolean search(long line, Value value, @Nullable String name, ShapeHints hints) {
        boolean found = false;
        if (value instanceof Fields fields && !isPuzzle(fields)) {
            if (record(line, fields, hints)) {
                return true;
            }
            Map<String, Value> beside = besidePuzzles(fields);
            List<String> holders = fields.values().keySet().stream()
                    .filter(key -> !beside.containsKey(key))
                    .toList();
            if (holders.size() == 1
                    && fields.values().get(holders.getFirst()) instanceof Fields inner
                    && !isPuzzle(inner)) {
                // A wrapper's other fields are part of the record within it.
                Map<String, Value> whole = new LinkedHashMap<>(inner.values());
                beside.forEach((key, outer) -> whole.put(whole.containsKey(key) ? "outer_" + key : key, outer));
                return search(
                        line,
                        new Fields(whole),
                        holders.getFirst(),
                        RuleFields.applyName(RecordDecoder.hints(hints, beside), holders.getFirst()));
            }
            ShapeHints shared = RecordDecoder.hints(hints, beside);
            for (String key : holders) {
                found |= search(line, fields.get(key).orElseThrow(), key, RuleFields.applyName(shared, key));
            }
        } else if (isPuzzle(value)) {
            report(line, decoder.decode(PuzzleValues.grid(value, hints)), name, Fields.NONE);
            return true;
        } else if (value instanceof Value.Items(List<Value> items)) {
            boolean puzzles = items.stream().anyMatch(this::holdsPuzzles);
            for (Value item : puzzles ? items : List.<Value>of()) {
                if (!search(line, item, name, hints)) {
                    report(line, decoder.decode(PuzzleValues.grid(item, hints)), name, Fields.NONE);
                }
            }
            return puzzles;
        }
        return found;
    }

    /**
     * An object's fields that hold no puzzle, and so may describe the puzzles in its other fields. A solution beside a
     * puzzle counts as such a field.
     */
    private Map<String, Value> besidePuzzles(Fields object) {
        boolean open = holdsPuzzles(object, true);
        Map<String, Value> beside = new LinkedHashMap<>(object.values());
        beside.entrySet()
                .removeIf(field -> holdsPuzzles(field.getValue(), open && field.getValue() instanceof Fields)
                        && !FieldNames.key(field.getKey()).matches(".*(region|cage).*")
                        && !(open && FieldNames.SOLUTIONS.contains(FieldNames.key(field.getKey()))));
        return beside;
    }

    private boolean holdsPuzzles(Value value) {
        return holdsPuzzles(value, false);
    }

    /** Whether a value holds a puzzle at any depth. With {@code open}, a full grid does not count. */
    private boolean holdsPuzzles(Value value, boolean open) {
        if (isRules(value)) {
            return false;
        } else if (isPuzzle(value)) {
            return !open || !PuzzleValues.isFull(PuzzleValues.text(value));
        }
        return switch (value) {
            case Fields(Map<String, Value> fields) ->
                fields.entrySet().stream()
                        .anyMatch(field -> FieldNames.isPuzzle(field.getKey())
                                || (field.getKey().equals(RuleValues.FIELD) && isRules(field.getValue()))
                                || holdsPuzzles(field.getValue(), open));
            case Value.Items(List<Value> items) -> items.stream().anyMatch(item -> holdsPuzzles(item, open));
            default -> false;
        };
    }

    private boolean isPuzzle(Value value) {
        if (value instanceof Value.Items(List<Value> items)) {
            return !isRules(value)
                    && items.stream().allMatch(item -> mayBePart(item, false))
                    && areOnePuzzle(items)
                    && PuzzleValues.holdsCells(PuzzleValues.text(value));
        }
        return value instanceof Fields object
                ? FpuzzlesReader.recognises(object)
                : PuzzleValues.holdsCells(PuzzleValues.text(value));
    }

    /** Whether a value is a list of rules. Their objects look much like those of cells. */
    private static boolean isRules(Value value) {
        return value instanceof Value.Items(List<Value> items)
                && items.stream()
                        .anyMatch(item -> RuleValues.areIn(item)
                                && !(item instanceof Fields object
                                        && object.values().keySet().stream().noneMatch("cells"::equalsIgnoreCase)));
    }

    /**
     * Which field is the puzzle, or -1. It is -1 for an object that maps names to several puzzles, and for a wrapper
     * around a record.
     */
    private int puzzleAmong(FieldRoles names, List<Value> values) {
        int place = names.keys().indexOf("puzzle");
        if (place >= 0
                && values.get(place) instanceof Value.Text(String text)
                && text.length() >= (names.areNinefolds() ? 4 : CellText.CLASSIC_CELLS)) {
            return place;
        }
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) instanceof Fields object && isPuzzle(object) && isOnlyHolder(names, values, i)) {
                return i;
            }
        }
        int rules = names.rulesAlone();
        if (rules >= 0 && RuleValues.areIn(values.get(rules)) && isOnlyHolder(names, values, rules)) {
            return rules;
        }
        List<String> texts = values.stream()
                .map(value -> isPuzzle(value) ? PuzzleValues.text(value) : "")
                .toList();
        place = names.puzzleAmong(texts);
        boolean onePacked = texts.stream().filter(PackedRules::areIn).count() == 1;
        if (place < 0 || onePacked || FieldNames.PUZZLES.contains(names.keys().get(place))) {
            boolean wrapper = place >= 0
                    && texts.get(place).isEmpty()
                    && (values.get(place) instanceof Fields || holdsPuzzles(values.get(place)));
            return wrapper ? -1 : place;
        }
        long puzzles = IntStream.range(0, values.size())
                .filter(i -> holdsPuzzles(values.get(i), true))
                .count();
        return puzzles > (PuzzleValues.isFull(texts.get(place)) ? 0 : 1) ? -1 : place;
    }

    /** Whether no other field holds a puzzle. A solution or a map of regions is none. */
    private boolean isOnlyHolder(FieldRoles names, List<Value> values, int place) {
        return IntStream.range(0, values.size())
                .noneMatch(i -> i != place
                        && !FieldNames.REGIONS.contains(names.keys().get(i))
                        && holdsPuzzles(values.get(i), true));
    }

    private boolean record(long line, Fields fields, ShapeHints hints) {
        FieldRoles names = recordDecoder.names(fields);
        int place = puzzleAmong(names, List.copyOf(fields.values().values()));
        if (place < 0) {
            return false;
        }
        String field = names.names().get(place);
        ShapeHints own = field.equals("puzzle") ? hints : RuleFields.applyName(hints, field);
        for (Map.Entry<String, Value> nested : fields.values().entrySet()) {
            own = nested.getValue() instanceof Fields && !isPuzzle(nested.getValue())
                    ? RuleFields.apply(own, nested.getKey(), nested.getValue())
                    : own;
        }
        RecordDecoder.Decoded decoded = recordDecoder.decode(
                fields, names, field, record -> record.values().getOrDefault(field, Fields.NONE), own);
        Map<String, Value> carried = new LinkedHashMap<>(decoded.record().values());
        carried.keySet().removeIf(name -> name.equals(field) || ENTRY_FIELDS.contains(name.toLowerCase(Locale.ROOT)));
        if (decoded.puzzle().fault() == null && RuleValues.areIn(carried.getOrDefault(RuleValues.FIELD, Fields.NONE))) {
            carried.remove(RuleValues.FIELD);
        }
        String label = names.label() == null || names.label().equals(field)
                ? null
                : decoded.record().get(names.label()).map(PuzzleValues::text).orElse(null);
        report(line, decoded.puzzle(), label, carried.isEmpty() ? Fields.NONE : new Fields(carried));
        return true;
    }

    private void report(long line, ParsedPuzzle puzzle, @Nullable String label, Fields carried) {
        reportRecordsWithoutPuzzle();
        sink.add(line, puzzle, label, carried);
    }

    private void reportRecordsWithoutPuzzle() {
        recordsWithoutPuzzle.forEach(
                record -> sink.add(record.getKey(), ParsedPuzzle.damaged("", record.getValue()), null, Fields.NONE));
        recordsWithoutPuzzle.clear();
    }
}
