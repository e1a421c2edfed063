package dev.ninefold.formats.internal.write.record;

import dev.ninefold.formats.internal.fields.FieldGroup;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The columns of a CSV output, chosen from its first results: the input's own, and those that the task adds. */
final class CsvColumns {
    /**
     * A column takes the input's value, the task's, or the first of the two that is not empty.
     *
     * @param taskFirst whether the task's value comes first
     */
    private record Column(
            String heading,
            @Nullable String carried,
            @Nullable String own,
            boolean taskFirst) {}

    private static final List<String> OPENING =
            List.of("index", "source", "label", "puzzle", "variant", "box", "regions");

    /** By heading in lower case, since readers of CSV often ignore the case. */
    private final Map<String, Column> columns = new LinkedHashMap<>();

    private final Set<String> carriedNames = new LinkedHashSet<>();
    private final Set<String> ownNames = new HashSet<>();

    /** The input's column for each field that an earlier run wrote and this one writes again. */
    private final Map<String, String> rewritten = new HashMap<>();

    private final boolean table;

    CsvColumns(Report report, List<Result> first) {
        Set<String> seen = new LinkedHashSet<>();
        Set<String> stillValid = new LinkedHashSet<>();
        table = first.stream().map(Result::entry).anyMatch(CsvColumns::carriesItsPuzzle);
        for (Result result : first) {
            Fields own = RecordFields.of(report, result);
            CarriedFields carried = new CarriedFields(report, result, own);
            for (String name : carried.forTable(table).values().keySet()) {
                carriedNames.add(name);
                FieldGroup group = carried.group(name);
                if (group != null && (ReportTraits.of(report).recomputes(group) || group == FieldGroup.SOLUTION)) {
                    rewritten.put(PrefixedNames.unprefixed(name), name);
                }
            }
            seen.addAll(own.values().keySet());
            if (!table) {
                carried.ninefoldFields().values().keySet().stream()
                        .filter(name -> own.get(name).isEmpty())
                        .forEach(stillValid::add);
            }
        }
        if (!rewritten.containsKey("error")) {
            // A status with no error beside it is the user's.
            rewritten.remove("status");
        }
        if (report == Report.REWRITE) {
            // The first row may lack the marks or the solution that a later one has.
            if (table && (carriedNames.contains("candidates") || carriedNames.contains("other"))) {
                seen.add("result_candidates");
            }
            seen.add(RecordFields.RESULT_SOLUTION);
        }
        if (!table && first.stream().map(Result::entry).anyMatch(CsvColumns::hasLetters)) {
            // A later puzzle may show too few of its symbols for a reader to tell which they are.
            seen.add("symbols");
        }
        // Among links, the first puzzle may lack the rules or the prose that a later one has.
        boolean packed = first.stream().map(Result::entry).anyMatch(CsvColumns::carriesPackedRules);
        if (packed || (table && carriedNames.stream().anyMatch(RuleValues.FIELD::equalsIgnoreCase))) {
            seen.add(RuleValues.FIELD);
        }
        if (packed) {
            // A transform drops the link, which alone may have told a row's shape.
            seen.addAll(List.of("variant", "box", "regions"));
        }
        boolean ruled = seen.contains(RuleValues.FIELD);
        if (report == Report.REWRITE && ruled) {
            seen.add(RecordFields.RESULT_RULES);
        }
        if (packed || carriedNames.contains(UnreadParts.FIELD)) {
            seen.add(UnreadParts.CAVEAT);
        }
        List<String> opening = new ArrayList<>(OPENING);
        if (ruled) {
            opening.add(RuleValues.FIELD);
        }
        if (!seen.contains("source")) {
            opening.remove("source");
            if (table) {
                // The table already has a row for each puzzle, and says which it is.
                ownNames.addAll(List.of("index", "label", "puzzle"));
                opening.retainAll(seen);
            }
        }
        if (table) {
            carriedNames.forEach(this::addCarried);
            opening.forEach(this::addOwn);
        } else {
            opening.forEach(this::addOwn);
            carriedNames.forEach(this::addCarried);
        }
        // A later run recognises these columns by their place after status and error, with the solution first.
        FieldGroup.STATUS.names().forEach(this::addOwn);
        if (report == Report.SOLUTION || seen.contains("solution") || stillValid.contains("solution")) {
            addOwn("solution");
        }
        stillValid.forEach(this::addOwn);
        ReportTraits.of(report).usualNames().forEach(this::addOwn);
        seen.forEach(this::addOwn);
    }

    private static boolean hasLetters(Entry entry) {
        return !entry.notes().symbols().equals(Symbols.STANDARD)
                || (entry.content() instanceof Content.Puzzle puzzle
                        && puzzle.givens().layout().size() > 9);
    }

    private static boolean carriesPackedRules(Entry entry) {
        return entry.notes().carried().values().values().stream().anyMatch(PackedRules::areIn);
    }

    /** Whether the entry is a row of a table, whose columns include the cells of its puzzle. */
    private static boolean carriesItsPuzzle(Entry entry) {
        Symbols symbols = entry.notes().symbols();
        String puzzle = switch (entry.content()) {
            case Content.Puzzle readable -> readable.givens().toString(symbols);
            case Content.Damaged damaged -> damaged.text();
        };
        Fields carried = entry.notes().carried();
        // A JSON record that was made from a table has that column too, but its index is a number.
        return carried.values().values().stream().allMatch(Value.Text.class::isInstance)
                && carried.values().keySet().stream()
                        .filter(name -> !PackedRules.areIn(carried.text(name).orElse("")))
                        .anyMatch(name -> name.equalsIgnoreCase("puzzle")
                                || carried.text(name)
                                        .filter(text -> text.length() >= puzzle.length())
                                        .filter(text -> digits(text, symbols).equals(digits(puzzle, symbols)))
                                        .isPresent());
    }

    private static List<Integer> digits(String text, Symbols symbols) {
        return text.chars()
                .map(symbol -> symbols.digit((char) symbol))
                .filter(digit -> digit != 0)
                .boxed()
                .toList();
    }

    private void addCarried(String name) {
        Column taken = columns.get(key(name));
        if (taken != null
                && taken.carried() == null
                && RecordFields.IDENTITY.contains(key(name))
                && !key(name).equals("index")) {
            columns.put(key(name), new Column(taken.heading(), name, taken.own(), true));
        } else {
            add(PrefixedNames.INPUT, new Column(name, name, null, false));
        }
    }

    private void addOwn(String name) {
        if (!ownNames.add(name)) {
            return;
        }
        String earlier = rewritten.get(name);
        Column taken = columns.get(earlier == null ? name : key(earlier));
        if (taken != null && (earlier != null || RecordFields.IDENTITY.contains(name))) {
            columns.put(key(taken.heading()), new Column(taken.heading(), taken.carried(), name, earlier != null));
        } else {
            add(PrefixedNames.TASK, new Column(name, null, name, true));
        }
    }

    private void add(String prefixIfTaken, Column column) {
        String heading =
                PrefixedNames.firstFree(column.heading(), prefixIfTaken, name -> columns.containsKey(key(name)));
        columns.put(key(heading), new Column(heading, column.carried(), column.own(), column.taskFirst()));
    }

    private static String key(String heading) {
        return heading.toLowerCase(Locale.ROOT);
    }

    /** Whether the input is a table itself, so that its own columns say all there is to each puzzle. */
    boolean extendsTable() {
        return table;
    }

    List<String> headings() {
        return columns.values().stream().map(Column::heading).toList();
    }

    /** One value for each column; empty text where the record has none. */
    List<Value> row(Fields carried, Fields own) {
        List<Value> row = new ArrayList<>(columns.size());
        for (Column column : columns.values()) {
            Value input = column.carried() == null ? null : carried.values().get(column.carried());
            Value task = column.own() == null ? null : own.values().get(column.own());
            Value value = task != null && (column.taskFirst() || input == null || input.equals(Value.Text.EMPTY))
                    ? task
                    : input;
            row.add(value == null ? Value.Text.EMPTY : value);
        }
        return row;
    }

    /** The fields of a later record for which there is no column. */
    Fields leftOver(Fields carried, Fields own) {
        Map<String, Value> rest = new LinkedHashMap<>();
        carried.values().forEach((name, value) -> {
            if (!carriedNames.contains(name)) {
                rest.put(name, value);
            }
        });
        // Another file may have a field of the user's where the first had an earlier run's.
        rewritten.forEach((field, name) -> carried.get(name)
                .filter(value ->
                        !value.equals(Value.Text.EMPTY) && own.get(field).isPresent())
                .ifPresent(value -> rest.put(PrefixedNames.INPUT + name, value)));
        own.values().forEach((name, value) -> {
            if (!ownNames.contains(name)) {
                rest.put(rest.containsKey(name) ? PrefixedNames.TASK + name : name, value);
            }
        });
        return rest.isEmpty() ? Fields.NONE : new Fields(rest);
    }
}
