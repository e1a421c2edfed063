package dev.ninefold.formats.internal.read.record;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ParsedPuzzle;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.update.RecordUpdater;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a puzzle from a table's row or a JSON record, with all that its other fields say of it. */
public final class RecordDecoder {
    /** A puzzle, and its record after {@link RecordUpdater} has seen it. */
    public record Decoded(ParsedPuzzle puzzle, Fields record) {}

    private static final int MAX_REMEMBERED = 64;

    private final GridDecoder decoder;
    private final RecordUpdater updater;
    private final Map<List<String>, FieldRoles> known = new HashMap<>();

    /** The last names that need no updating, which all the rows of a table share. */
    private @Nullable FieldRoles unchanging;

    public RecordDecoder(GridDecoder decoder, ShapeHints settings) {
        this.decoder = decoder;
        updater = new RecordUpdater(settings.variants(), settings.box());
    }

    public FieldRoles names(Fields record) {
        if (known.size() == MAX_REMEMBERED) {
            known.clear();
        }
        return known.computeIfAbsent(List.copyOf(record.values().keySet()), FieldRoles::new);
    }

    /**
     * Decodes one record.
     *
     * @param field the name of the field that holds the puzzle, or its first cell
     * @param cells finds the puzzle in the record
     */
    public Decoded decode(
            Fields written, FieldRoles writtenNames, String field, Function<Fields, Value> cells, ShapeHints before) {
        Fields record = written;
        FieldRoles names = writtenNames;
        if (names.equals(unchanging) || !updater.mayChange(names.names())) {
            unchanging = names;
        } else {
            record = updater.update(written, field, mapName(describing(written, names, field)));
            names = names(record);
        }
        Value puzzle = cells.apply(record);
        Map<String, Value> describing = names.describing().isEmpty() ? Map.of() : describing(record, names, field);
        LinkBesideCells link = LinkBesideCells.in(record, field);
        ParsedPuzzle plain = link == null
                        && describing.isEmpty()
                        && puzzle instanceof Value.Text(String text)
                        && !PuzzleValues.isRounded(text)
                ? decoder.classic(text, before)
                : null;
        if (plain != null) {
            return new Decoded(plain, record);
        }
        ShapeHints hints = hints(before, describing);
        Fields current = record;
        Function<ShapeHints, ParsedPuzzle> game =
                all -> GameFields.decode(grid(current, field, puzzle, all), describing, decoder);
        return new Decoded(link == null ? game.apply(hints) : link.join(hints, game, decoder), record);
    }

    private static RawGrid grid(Fields record, String field, Value puzzle, ShapeHints hints) {
        boolean noGivens = !hints.rules().isEmpty() && puzzle instanceof Value.Text(String text) && text.isBlank();
        return noGivens || FieldNames.key(field).equals(RuleValues.FIELD)
                ? emptyGrid(record, hints)
                : PuzzleValues.grid(puzzle, hints);
    }

    /** The grid of a record with only rules. It is 9x9, unless its size, its box or its regions say otherwise. */
    private static RawGrid emptyGrid(Fields record, ShapeHints hints) {
        String stated = record.values().entrySet().stream()
                .filter(field -> FieldNames.key(field.getKey()).equals("size"))
                .map(field -> PuzzleValues.text(field.getValue()).strip().replaceFirst("^(\\d++)x\\1$", "$1"))
                .findFirst()
                .orElse("");

        int size = stated.isEmpty() ? hints.sizeWithoutCells() : CellText.smallNumber(stated);
        if (!stated.isEmpty() && (size < 2 || size > Box.MAX_SIZE)) {
            return RawGrid.empty(
                    0, hints.withFault("size cannot be " + CellText.quote(stated) + ": expected 2 to " + Box.MAX_SIZE));
        }
        return RawGrid.empty(size, hints.rules().isEmpty() ? hints.withFault("it has neither cells nor rules") : hints);
    }

    /** The hints with what some fields say of the shape and the rules. */
    public static ShapeHints hints(ShapeHints before, Map<String, Value> fields) {
        Map<String, String> texts = new HashMap<>();
        fields.forEach((name, value) -> texts.put(
                FieldNames.key(name).replaceFirst("^block(?=.)", "box"),
                PuzzleValues.items(value).stream().map(PuzzleValues::text).collect(Collectors.joining(","))));
        ShapeHints hints = before.with("variant", texts.getOrDefault("variant", ""))
                .with("box", texts.getOrDefault("box", "").replace(',', 'x'))
                .with("symbols", texts.getOrDefault("symbols", "").replace(",", ""));
        String rows = texts.getOrDefault("boxheight", texts.getOrDefault("boxrows", ""));
        String columns =
                texts.getOrDefault("boxwidth", texts.getOrDefault("boxcols", texts.getOrDefault("boxcolumns", "")));
        hints = rows.isEmpty() || columns.isEmpty() ? hints : hints.with("box", rows + "x" + columns);
        String map = mapName(fields);
        for (Map.Entry<String, Value> field : fields.entrySet()) {
            hints = field.getKey().equals(map)
                    ? hints.with("regions", PuzzleValues.text(field.getValue()))
                    : RuleFields.apply(hints, field.getKey(), field.getValue());
        }
        return hints;
    }

    /**
     * The name of the field that holds a map of regions, perhaps damaged; or null. A {@code region} may also be where a
     * player lives.
     */
    private static @Nullable String mapName(Map<String, Value> fields) {
        for (Map.Entry<String, Value> field : fields.entrySet()) {
            int rank = FieldNames.REGIONS.indexOf(FieldNames.key(field.getKey()));
            String text = rank < 0 ? "" : PuzzleValues.text(field.getValue());
            if (!text.isEmpty()
                    && (rank < 3
                            || (rank == 3 && CellText.count(text, '0', '9') >= 16)
                            || CellText.isRegionMap(CellText.split(text)))) {
                return field.getKey();
            }
        }
        return null;
    }

    /** The fields that may describe the puzzle, those in a table's column {@code other} among them. */
    private static Map<String, Value> describing(Fields record, FieldRoles names, String puzzleField) {
        Map<String, Value> describing = new LinkedHashMap<>();
        for (String name : names.describing()) {
            Value value = record.values().getOrDefault(name, Fields.NONE);
            boolean cells = name.equals(puzzleField) && !FieldNames.key(name).equals(RuleValues.FIELD);
            if (!cells && !value.equals(Value.Text.EMPTY)) {
                Value parsed = JsonText.fromCellText(value);
                describing.putAll(
                        PrefixedNames.isOther(name) && parsed instanceof Fields other
                                ? other.values()
                                : Map.of(name, parsed));
            }
        }
        return describing;
    }
}
