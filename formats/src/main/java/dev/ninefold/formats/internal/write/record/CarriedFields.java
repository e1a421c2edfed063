package dev.ninefold.formats.internal.write.record;

import dev.ninefold.formats.internal.fields.CarriedSolution;
import dev.ninefold.formats.internal.fields.EarlierRunFields;
import dev.ninefold.formats.internal.fields.FieldGroup;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the input's fields a result keeps: all of the user's, and those of earlier runs that are still
 * valid.
 */
final class CarriedFields {

    /** The columns with which a table that Ninefold began opens. */
    private static final List<String> OWN_TABLE = List.of("index", "label", "puzzle", "variant", "box", "regions");

    /** The fields that a reader has already taken into the entry. */
    private static final Set<String> ENTRY_FIELDS = Set.of("label", "variant", "box", "regions", "symbols");

    private final Report report;
    private final Result result;
    private final Fields own;
    private final Fields carried;
    private final Map<String, FieldGroup> earlier;

    /** For a result whose {@link RecordFields#of own fields} are known. */
    CarriedFields(Report report, Result result, Fields own) {
        this(report, result, own, result.entry().notes().carried());
    }

    private CarriedFields(Report report, Result result, Fields own, Fields carried) {
        this.report = report;
        this.result = result;
        this.own = own;
        this.carried = carried;
        earlier = EarlierRunFields.of(carried);
    }

    /** The group of a field that an earlier run wrote, or null for the user's. */
    @Nullable
    FieldGroup group(String name) {
        return earlier.get(name);
    }

    /**
     * The input's fields for a table, with those that no longer hold left empty.
     *
     * @param extended whether the input is the table. If not, an earlier run's fields are among
     *     {@link #ninefoldFields}.
     */
    Fields forTable(boolean extended) {
        if (earlier.isEmpty() && (extended || carried.get("index").isEmpty())) {
            return carried;
        }
        Map<String, Value> kept = new LinkedHashMap<>(carried.values());
        if (!extended) {
            kept.keySet().removeIf(name -> earlier.containsKey(name) || isEarlierIndexOrSource(name, false));
        }
        earlier.forEach((name, group) -> {
            if (isReplaced(name, group)) {
                kept.replace(name, Value.Text.EMPTY);
            }
        });
        return new Fields(kept);
    }

    /**
     * The task's fields with those of earlier runs that are still valid, in the order by which a later run recognises
     * them.
     */
    Fields ninefoldFields() {
        Map<String, Value> stillValid = stillValidFields();
        if (stillValid.isEmpty()) {
            return own;
        }
        Map<String, Value> fields = new LinkedHashMap<>(identity());
        for (String name : List.of("status", "error", "solution")) {
            own.get(name)
                    .or(() -> Optional.ofNullable(stillValid.get(name)))
                    .ifPresent(value -> fields.put(name, value));
        }
        fields.putAll(stillValid);
        fields.putAll(own.values());
        return new Fields(fields);
    }

    /** The whole record: the puzzle, the user's fields, and then Ninefold's, which keep their names. */
    static Fields record(Report report, Result result, Fields own) {
        return new CarriedFields(
                        report, result, own, unpacked(result.entry().notes().carried()))
                .record();
    }

    /** A row of one of Ninefold's tables, with the fields in its column {@code other} after the rest. */
    private static Fields unpacked(Fields row) {
        if (!row.values().keySet().containsAll(OWN_TABLE)) {
            return row;
        }
        Map<String, Value> fields = new LinkedHashMap<>(row.values());
        row.values().forEach((column, cell) -> {
            if (PrefixedNames.isOther(column) && JsonText.fromCellText(cell) instanceof Fields rest) {
                fields.put(column, Value.Text.EMPTY);
                rest.values()
                        .forEach((name, value) -> fields.put(
                                PrefixedNames.firstFree(name, PrefixedNames.INPUT, fields::containsKey), value));
            }
        });
        return new Fields(fields);
    }

    private Fields record() {
        Map<String, Value> record = identity();
        Map<String, Value> ninefoldFields = ninefoldFields().values();
        usersFields().forEach((name, value) -> {
            String key = name.toLowerCase(Locale.ROOT);
            if (isInEntry(key, value)) {
                return;
            }
            boolean taken = ninefoldFields.containsKey(key) || isReserved(key);
            boolean keepsName = (key.equals("solution") && taken)
                    ? ninefoldFields.getOrDefault(name, value).equals(value) && isRight(value)
                    : !taken && !isWrongSolution(key, value);
            if (keepsName) {
                record.put(name, value);
            } else if (!value.equals(Value.Text.EMPTY)) {
                Predicate<String> used =
                        free -> free.equals(name) || carried.get(free).isPresent();
                record.put(PrefixedNames.firstFree(name, PrefixedNames.INPUT, used), value);
            }
        });
        record.putAll(ninefoldFields);
        return new Fields(record);
    }

    private Map<String, Value> identity() {
        Map<String, Value> identity = new LinkedHashMap<>(own.values());
        identity.keySet().removeIf(name -> !name.equals("source") && !RecordFields.IDENTITY.contains(name));
        return identity;
    }

    private Map<String, Value> usersFields() {
        Map<String, Value> users = new LinkedHashMap<>();
        boolean ownTable = carried.values().keySet().containsAll(OWN_TABLE);
        carried.values().forEach((name, value) -> {
            if (ownTable && PrefixedNames.isOther(name) && value.equals(Value.Text.EMPTY)) {
                return;
            }
            if (!earlier.containsKey(name) && !isOlderCopy(name) && !isEarlierIndexOrSource(name, ownTable)) {
                users.put(name, value);
            }
        });
        return users;
    }

    /** The fields of earlier runs that this one does not replace, under their documented names. */
    private Map<String, Value> stillValidFields() {
        Map<String, Value> stillValid = new LinkedHashMap<>();
        carried.values().forEach((name, value) -> {
            FieldGroup group = earlier.get(name);
            // Rendering has no answer of its own, and passes on that of any command.
            if (group != null
                    && (group.describesPuzzle() || report == Report.PUZZLE)
                    && !value.equals(Value.Text.EMPTY)
                    && !isReplaced(name, group)) {
                stillValid.put(PrefixedNames.unprefixed(name), value);
            }
        });
        if (stillValid.containsKey("generator")
                && (own.get("seed").isPresent() || stillValid.containsKey("estimate"))) {
            // The generator's other fields mean nothing beside the seed of a shuffle or an estimate.
            FieldGroup.GENERATOR.names().stream()
                    .filter(name -> !name.equals("seed"))
                    .forEach(stillValid::remove);
        }
        return stillValid;
    }

    private boolean isReplaced(String name, FieldGroup group) {
        return ReportTraits.of(report).recomputes(group)
                || (group == FieldGroup.SOLUTION
                        && (own.get("solution").isPresent()
                                || isWrong(carried.get(name).orElseThrow())));
    }

    /** A column that a still earlier run added, before a later one added another for the same field. */
    private boolean isOlderCopy(String name) {
        return name.startsWith(PrefixedNames.TASK)
                && earlier.keySet().stream()
                        .anyMatch(newer -> PrefixedNames.unprefixed(newer).equals(PrefixedNames.unprefixed(name)));
    }

    /**
     * Whether a field is the {@code index} or {@code source} that an earlier run wrote. That run renamed any of the
     * user's with those names.
     */
    private boolean isEarlierIndexOrSource(String name, boolean ownTable) {
        return switch (name) {
            case "index" ->
                ownTable
                        || carried.get(PrefixedNames.INPUT + name).isPresent()
                        || (carried.values().get(name) instanceof Value.Whole
                                && (!earlier.isEmpty() || isBareRendering()));
            case "source" ->
                own.get(name).isPresent()
                        && carried.get(PrefixedNames.INPUT + name).isPresent();
            default -> false;
        };
    }

    /** Whether the record is just what {@code render} makes of a bare puzzle in this place, with no other sign. */
    private boolean isBareRendering() {
        return Set.of("index", "source", "solution")
                        .containsAll(carried.values().keySet())
                && carried.get("index").equals(own.get("index"));
    }

    /** Whether the entry holds this field already. A column "Puzzle" may also be a number beside the grid. */
    private boolean isInEntry(String key, Value value) {
        return switch (key) {
            case "puzzle" ->
                !(result.entry().content() instanceof Content.Puzzle puzzle)
                        || !(value instanceof Value.Text(String text))
                        || text.length() >= puzzle.givens().layout().cellCount();
            case "entries", "candidates" -> own.get(key).isPresent() || value instanceof Value.Items;
            case RuleValues.FIELD ->
                value.equals(Value.Text.EMPTY) || (own.get(key).isPresent() && RuleValues.areIn(value));
            default -> ENTRY_FIELDS.contains(key);
        };
    }

    /** Whether the name has a documented meaning in this record, even if the task has no value for it. */
    private boolean isReserved(String key) {
        // A classic puzzle keeps a field that says in words that the usual rules apply.
        return (RecordFields.IDENTITY.contains(key) && !key.equals(RuleValues.FIELD))
                || ReportTraits.of(report).usualNames().contains(key)
                || (report == Report.REWRITE && key.equals(RecordFields.RESULT_SOLUTION));
    }

    /**
     * Whether a field holds a wrong solution. {@code solution} is always checked, and other fields only if the task has
     * found the true one.
     */
    private boolean isWrongSolution(String key, Value value) {
        boolean checked = key.equals("solution")
                || (own.get("solution").isPresent()
                        && !key.startsWith(PrefixedNames.INPUT)
                        && !(value instanceof Fields));
        return checked && !value.equals(own.values().get("solution")) && isWrong(value);
    }

    private boolean isWrong(Value solution) {
        Entry entry = result.entry();
        return entry.content() instanceof Content.Puzzle puzzle
                && CarriedSolution.isWrong(
                        solution, puzzle.givens(), entry.notes().symbols());
    }

    private boolean isRight(Value solution) {
        Entry entry = result.entry();
        return entry.content() instanceof Content.Puzzle puzzle
                && CarriedSolution.among(
                                solution, puzzle.givens(), entry.notes().symbols())
                        .isPresent();
    }
}
