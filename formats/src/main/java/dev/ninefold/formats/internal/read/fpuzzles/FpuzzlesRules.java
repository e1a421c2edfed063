package dev.ninefold.formats.internal.read.fpuzzles;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.fpuzzles.FpuzzlesKey;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Collects the rules in the lists of f-puzzles JSON. A line of one cell and a clue with no value say nothing. */
final class FpuzzlesRules {
    private static final List<String> ENTRY_KEYS =
            FieldNames.names("lines cells cell value values cloneCells direction outlineC fontC baseC width "
                    + FpuzzlesKey.ORIGIN + " " + FpuzzlesKey.ORDER);
    private static final List<String> DIRECTIONS = List.of("UL", "UR", "DL", "DR");

    private record Found(long order, Rule rule) {}

    private final int size;
    private final List<Found> found = new ArrayList<>();
    private final Set<String> blankClues = new LinkedHashSet<>();
    private boolean windows;

    FpuzzlesRules(int size) {
        this.size = size;
    }

    /** Throws {@link IllegalArgumentException}, naming the rule, at an entry that cannot be read. */
    void add(FpuzzlesKey key, List<Value> entries) {
        Map<Long, List<String>> singleCells = new LinkedHashMap<>();
        for (Value item : entries) {
            if (key.form() == FpuzzlesKey.Form.SIGN) {
                if (item instanceof Fields text
                        && FpuzzlesValues.text(text, FpuzzlesKey.ORIGIN).equals(key.rule())) {
                    add(key, text, "", FpuzzlesValues.text(text, "cells"));
                }
                continue;
            }
            Fields entry = FpuzzlesValues.object(item, "an entry of '" + key.name() + "'", ENTRY_KEYS);
            if (FpuzzlesValues.text(entry, FpuzzlesKey.ORIGIN).equals(FpuzzlesKey.WINDOWS)) {
                windows = true;
            } else if (key.form() == FpuzzlesKey.Form.EACH_CELL) {
                singleCells
                        .computeIfAbsent(order(entry), _ -> new ArrayList<>())
                        .add(required(key, entry, "cell"));
            } else {
                read(key, entry);
            }
        }
        singleCells.forEach((order, cells) ->
                found.add(new Found(order, Rule.of(key.rule(), "", String.join(",", new LinkedHashSet<>(cells))))));
    }

    private void read(FpuzzlesKey key, Fields entry) {
        String value = FpuzzlesValues.text(entry, key.form() == FpuzzlesKey.Form.QUAD ? "values" : "value");
        boolean needsValue = switch (key.form()) {
            case CLUE, DIAGONAL, QUAD -> true;
            default -> key.rule().equals("xv");
        };
        if (needsValue && value.isEmpty()) {
            blankClues.add(key.name());
            return;
        }
        switch (key.form()) {
            case LINES -> {
                int fewest = key.rule().equals("between") ? 3 : 2;
                for (List<Value> line : lines(key, entry, fewest)) {
                    add(key, entry, value, names(line));
                }
            }
            case ARROW -> {
                String bulb = required(key, entry, "cells");
                String length =
                        String.valueOf(FpuzzlesValues.items(entry, "cells").size());
                for (List<Value> line : lines(key, entry, 2)) {
                    add(key, entry, length, bulb + "," + names(line.subList(1, line.size())));
                }
            }
            case CLONE -> {
                if (FpuzzlesValues.items(entry, "cells").size()
                        != FpuzzlesValues.items(entry, "cloneCells").size()) {
                    throw new IllegalArgumentException("the rule clone needs as many 'cloneCells' as 'cells'");
                }
                add(key, entry, value, required(key, entry, "cells") + "," + required(key, entry, "cloneCells"));
            }
            case CLUE -> add(key, entry, value, required(key, entry, "cell"));
            case DIAGONAL -> {
                if (FpuzzlesValues.has(entry, "cells")) {
                    add(key, entry, value, required(key, entry, "cells"));
                } else {
                    add(
                            entry,
                            diagonal(
                                    Rule.of(key.rule(), value, required(key, entry, "cell")),
                                    required(key, entry, "direction")));
                }
            }
            default -> add(key, entry, value, required(key, entry, "cells"));
        }
    }

    private List<List<Value>> lines(FpuzzlesKey key, Fields entry, int fewest) {
        if (entry.get("lines").isEmpty()) {
            throw lacking(key, "lines");
        }
        List<List<Value>> lines = new ArrayList<>();
        for (Value line : FpuzzlesValues.items(entry, "lines")) {
            if (!(line instanceof Value.Items(List<Value> cells))) {
                throw lacking(key, "lines");
            } else if (cells.size() >= fewest) {
                lines.add(cells);
            }
        }
        if (lines.isEmpty()) {
            blankClues.add(key.name());
        }
        return lines;
    }

    /** A rule that has only its clue's place, with the cells that the clue looks along. */
    private Rule diagonal(Rule clue, String direction) {
        if (!DIRECTIONS.contains(direction)) {
            throw new IllegalArgumentException(
                    "the rule " + clue.name() + " has the direction " + CellText.quote(direction));
        }
        Place start = clue.cells().getFirst();
        int down = direction.startsWith("D") ? 1 : -1;
        int right = direction.endsWith("R") ? 1 : -1;
        List<Place> cells = IntStream.rangeClosed(1, size)
                .mapToObj(step -> new Place(0, start.row() + step * down, start.column() + step * right))
                .takeWhile(at -> Math.min(at.row(), at.column()) >= 0 && Math.max(at.row(), at.column()) < size)
                .toList();
        return new Rule(clue.name(), cells, clue.values());
    }

    private static String names(List<Value> cells) {
        return RuleValues.joined(new Value.Items(cells));
    }

    private static String required(FpuzzlesKey key, Fields entry, String part) {
        String text = FpuzzlesValues.text(entry, part);
        if (text.replace(",", "").isBlank()) {
            throw lacking(key, part);
        }
        return text;
    }

    private static IllegalArgumentException lacking(FpuzzlesKey key, String part) {
        return new IllegalArgumentException("the rule " + key.rule() + " lacks its '" + part + "'");
    }

    private void add(FpuzzlesKey key, Fields entry, String value, String cells) {
        add(entry, Rule.of(key.rule(), value, cells));
    }

    private void add(Fields entry, Rule rule) {
        // One rule past the limit is enough for the engine to refuse them.
        if (found.size() <= Rule.MAX_RULES) {
            found.add(new Found(order(entry), rule));
        }
    }

    private static long order(Fields entry) {
        return entry.values().get(FpuzzlesKey.ORDER) instanceof Value.Whole(long order) ? order : Long.MAX_VALUE;
    }

    /** As they were written, where a clue outside the frame still has its own place. */
    List<Rule> rules() {
        return found.stream()
                .sorted(Comparator.comparingLong(Found::order))
                .map(Found::rule)
                .toList();
    }

    boolean hasWindows() {
        return windows;
    }

    /** The keys with an entry that is drawn, but states no rule. */
    Set<String> blankClues() {
        return blankClues;
    }
}
