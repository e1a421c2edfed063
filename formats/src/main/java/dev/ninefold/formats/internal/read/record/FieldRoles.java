package dev.ninefold.formats.internal.read.record;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the names of a table's columns, or of a JSON record's fields, say of their roles. */
public final class FieldRoles {
    private final List<String> names;
    private final List<String> keys;
    private final List<String> describing;
    private final @Nullable String label;

    public FieldRoles(List<String> names) {
        this.names = names;
        keys = names.stream().map(FieldNames::key).toList();
        int place = FieldNames.find(keys, FieldNames.LABELS);
        label = place < 0 ? null : names.get(place);
        describing = names.stream()
                .filter(name -> RuleFields.mayMatter(name)
                        || PrefixedNames.isOther(name)
                        || FieldNames.key(name).matches("box|symbols|(box|block)(width|height|rows|cols|columns)")
                        || FieldNames.REGIONS.contains(FieldNames.key(name))
                        || GameFields.mayMatter(name))
                .toList();
    }

    public List<String> names() {
        return names;
    }

    public List<String> keys() {
        return keys;
    }

    public @Nullable String label() {
        return label;
    }

    /** The fields that may say something of a puzzle's shape, its rules or its game. */
    List<String> describing() {
        return describing;
    }

    /** Whether these are the names of one of Ninefold's own records, whose puzzle may be of any size and symbols. */
    public boolean areNinefolds() {
        return keys.contains("puzzle") && keys.getFirst().equals("index");
    }

    /**
     * Which field is the puzzle, or -1. Content counts for more than the name, as "Puzzle" may hold a number. But a
     * solution is never chosen in place of a damaged puzzle.
     */
    public int puzzleAmong(List<String> fields) {
        int own = keys.indexOf("puzzle");
        if (areNinefolds() && own < fields.size() && fields.get(own).length() >= 4) {
            return own;
        }
        for (String name : FieldNames.PUZZLES) {
            int place = keys.indexOf(name);
            if (place >= 0 && place < fields.size() && PuzzleValues.holdsCells(fields.get(place))) {
                return place;
            }
        }
        for (int i = 0; i < fields.size(); i++) {
            if (PackedRules.areIn(fields.get(i))) {
                return i;
            }
        }
        int full = -1;
        for (int i = 0; i < fields.size(); i++) {
            String key = i < keys.size() ? keys.get(i) : "";
            if (!FieldNames.REGIONS.subList(0, 4).contains(key) && PuzzleValues.holdsCells(fields.get(i))) {
                if (!FieldNames.SOLUTIONS.contains(key) && !PuzzleValues.isFull(fields.get(i))) {
                    return i;
                }
                full = full < 0 ? i : full;
            }
        }
        int named = FieldNames.find(keys, FieldNames.CERTAIN_PUZZLES);
        if (named >= 0 || full < 0) {
            return named;
        }
        named = FieldNames.find(keys, FieldNames.PUZZLES);
        return named < 0 ? full : named;
    }

    /**
     * Which field holds the rules, if none is named as the cells would be: a puzzle may have no givens. Otherwise -1.
     */
    public int rulesAlone() {
        return FieldNames.find(keys, FieldNames.PUZZLES.subList(0, FieldNames.PUZZLES.indexOf("clues"))) < 0
                ? keys.indexOf(RuleValues.FIELD)
                : -1;
    }

    /** Where 81 names start that differ only in their numbers, such as {@code r1c1} to {@code r9c9}; or -1. */
    public int firstCell() {
        if (keys.size() < CellText.CLASSIC_CELLS || FieldNames.find(keys, FieldNames.CERTAIN_PUZZLES) >= 0) {
            return -1;
        }
        List<String> stems = keys.stream()
                .map(key -> key.replaceAll("\\d+", "0").replaceFirst("^[a-j]0$", "0"))
                .toList();
        for (int first = 0; first + CellText.CLASSIC_CELLS <= stems.size(); first++) {
            if (Collections.frequency(stems.subList(first, first + CellText.CLASSIC_CELLS), stems.get(first))
                            == CellText.CLASSIC_CELLS
                    && !stems.get(first).isEmpty()) {
                return first;
            }
        }
        return -1;
    }
}
