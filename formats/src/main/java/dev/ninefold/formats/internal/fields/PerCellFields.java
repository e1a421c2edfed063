package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds grids that a record spreads over one field a cell, such as {@code r1c1} to {@code r9c9}. */
public final class PerCellFields {
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private PerCellFields() {}

    /** Each set of as many names as there are cells that differ only in their numbers. */
    public static List<List<String>> of(Fields record, int cellCount) {
        if (record.values().size() < cellCount) {
            return List.of();
        }
        Collection<List<String>> alike = record.values().keySet().stream()
                .collect(Collectors.groupingBy(
                        name -> NUMBER.matcher(name).replaceAll("0"), LinkedHashMap::new, Collectors.toList()))
                .values();
        return alike.stream().filter(names -> names.size() == cellCount).toList();
    }

    /** Their values as one array. */
    public static Value.Items values(Fields record, List<String> names) {
        return new Value.Items(
                names.stream().map(name -> record.get(name).orElseThrow()).toList());
    }
}
