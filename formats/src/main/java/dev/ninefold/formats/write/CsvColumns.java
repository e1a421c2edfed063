package dev.ninefold.formats.write;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Symbols;
import java.util.ArrayList;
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
     * A column takes the input's value, the task's, or the first of the two that is there.
     *
     * @param fresh whether the task's value comes first
     */
    private record Column(
            String heading,
            @Nullable String carried,
            @Nullable String own,
            boolean fresh) {}

    private static final List<String> OPENING =
            List.of("index", "source", "label", "puzzle", "variant", "box", "regions");

    /** By heading in lower case, since readers of CSV often ignore the case. */
    private final Map<String, Column> columns = new LinkedHashMap<>();

    private final Set<String> carriedNames = new LinkedHashSet<>();
    private final Set<String> ownNames = new HashSet<>();
    private final boolean table;

    CsvColumns(Report report, List<Result> first) {
        Set<String> seen = new LinkedHashSet<>();
        for (Result result : first) {
            carriedNames.addAll(result.entry().notes().carried().values().keySet());
            seen.addAll(RecordFields.of(report, result).values().keySet());
        }
        table = first.stream().map(Result::entry).anyMatch(CsvColumns::carriesItsPuzzle);
        if (!table && first.stream().map(Result::entry).anyMatch(CsvColumns::hasLetters)) {
            // A later puzzle may show too few of its symbols for a reader to tell which they are.
            seen.add("symbols");
        }
        List<String> opening = new ArrayList<>(OPENING);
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
        fixedColumns(report).forEach(this::addOwn);
        seen.forEach(this::addOwn);
    }

    private static boolean hasLetters(Entry entry) {
        return !entry.notes().symbols().equals(Symbols.STANDARD)
                || (entry.content() instanceof Content.Puzzle puzzle
                        && puzzle.givens().layout().size() > 9);
    }

    /** Whether the entry is a row of a table, whose columns include the one that the puzzle was read from. */
    private static boolean carriesItsPuzzle(Entry entry) {
        Symbols symbols = entry.notes().symbols();
        String puzzle = switch (entry.content()) {
            case Content.Puzzle readable -> readable.givens().toString(symbols);
            case Content.Damaged damaged -> damaged.text();
        };
        Fields carried = entry.notes().carried();
        return carried.values().keySet().stream()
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
        if (taken != null && taken.carried() == null && RecordFields.IDENTITY.contains(key(name))) {
            columns.put(key(name), new Column(taken.heading(), name, taken.own(), true));
        } else {
            add("input_", new Column(name, name, null, false));
        }
    }

    private void addOwn(String name) {
        if (!ownNames.add(name)) {
            return;
        }
        Column taken = columns.get(name);
        // A table with both of these is Ninefold's own, and each run over it would otherwise add another pair.
        boolean verdict =
                (name.equals("status") || name.equals("error")) && carriedNames.containsAll(List.of("status", "error"));
        if (taken != null && (verdict || RecordFields.IDENTITY.contains(name))) {
            columns.put(name, new Column(taken.heading(), taken.carried(), name, verdict));
        } else {
            add("ninefold_", new Column(name, null, name, true));
        }
    }

    private void add(String prefixIfTaken, Column column) {
        String heading = column.heading();
        for (int n = 1; columns.containsKey(key(heading)); n++) {
            heading = prefixIfTaken + column.heading() + (n == 1 ? "" : "_" + n);
        }
        columns.put(key(heading), new Column(heading, column.carried(), column.own(), column.fresh()));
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
            // A new status makes the old error stale too.
            boolean replaced =
                    column.fresh() && (task != null || own.get("status").isPresent());
            Value value = input == null || replaced ? task : input;
            row.add(value == null ? new Value.Text("") : value);
        }
        return row;
    }

    /** The fields of a later record for which there is no column. */
    Fields leftOver(Fields carried, Fields own) {
        if (carriedNames.containsAll(carried.values().keySet())
                && ownNames.containsAll(own.values().keySet())) {
            return Fields.NONE;
        }
        Map<String, Value> rest = new LinkedHashMap<>(carried.values());
        rest.keySet().removeAll(carriedNames);
        own.values().forEach((name, value) -> {
            if (!ownNames.contains(name)) {
                rest.put(rest.containsKey(name) ? "ninefold_" + name : name, value);
            }
        });
        return new Fields(rest);
    }

    /** The fields that a table always has columns for. It adds any others that its first result has. */
    private static List<String> fixedColumns(Report report) {
        return switch (report) {
            case SOLUTION -> List.of("status", "error", "solution");
            case REGEX -> List.of("status", "error", "regex", "subject");
            case COUNT -> List.of("status", "error", "count", "exact");
            case CHECK ->
                List.of(
                        "status",
                        "error",
                        "clues",
                        "symmetry",
                        "minimal",
                        "spare",
                        "conflicts",
                        "suspects",
                        "ambiguous",
                        "swaps",
                        "additions",
                        "text");
            case GRADE ->
                List.of(
                        "status",
                        "error",
                        "rating",
                        "pearl",
                        "diamond",
                        "level",
                        "hardest",
                        "techniques",
                        "effort",
                        "clues",
                        "scale");
            case PUZZLE -> List.of("status", "error");
            case EXPLANATION, HINT, OPEN_STEPS ->
                List.of("status", "error", "mistakes", "solved", "start_candidates", "steps");
            case REWRITE -> List.of("status", "error", "result", "result_regions");
        };
    }
}
