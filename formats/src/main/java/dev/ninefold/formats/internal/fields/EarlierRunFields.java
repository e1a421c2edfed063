package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells the fields that earlier runs of Ninefold wrote from the user's own, which may have names such as {@code level}
 * or {@code count} too. Writers put the user's fields before {@code status} and the task's after it, so a group with
 * common names is taken for Ninefold's only if it comes after {@code status}.
 */
public final class EarlierRunFields {
    private static final Set<String> STATUSES =
            Arrays.stream(Status.values()).map(Status::toString).collect(Collectors.toUnmodifiableSet());

    /** A record with none of these has nothing from an earlier run. */
    public static final Set<String> MARKER_NAMES = Set.of("status", "scale", "generator", "form", "regex");

    private EarlierRunFields() {}

    /** The group of each such field, by the name that it has in the record. */
    public static Map<String, FieldGroup> of(Fields record) {
        if (!hasMarker(record)) {
            return Map.of();
        }
        List<String> headings = new ArrayList<>(record.values().keySet());
        Map<String, Integer> newest = new HashMap<>();
        for (int place = 0; place < headings.size(); place++) {
            String heading = headings.get(place);
            newest.put(heading.startsWith(PrefixedNames.TASK) ? PrefixedNames.unprefixed(heading) : heading, place);
        }
        int status = hasOwnStatus(record, headings, newest) ? newest.getOrDefault("status", -1) : -1;
        int afterStatus = status < 0 ? -1 : Math.max(status, newest.getOrDefault("error", -1)) + 1;
        Map<String, FieldGroup> groups = new HashMap<>();
        for (FieldGroup group : FieldGroup.values()) {
            if (!newest.keySet().containsAll(group.requiredNames())) {
                continue;
            }
            int first = newest.getOrDefault(group.names().getFirst(), -1);
            boolean written = switch (group) {
                case STATUS -> status >= 0;
                case GRADE, REGEX -> true;
                case GENERATOR -> newest.containsKey("clues") && isVersion(record, headings.get(first));
                case FORM ->
                    isVersion(record, headings.get(first))
                            && ((status >= 0 && first > status)
                                    || record.values().get("index") instanceof Value.Whole);
                case SOLUTION -> first == afterStatus || headings.get(first).startsWith(PrefixedNames.TASK);
                case CLUES ->
                    groups.containsValue(FieldGroup.GRADE)
                            || groups.containsValue(FieldGroup.GENERATOR)
                            || (status >= 0 && first > status);
                default -> status >= 0 && first > status;
            };
            boolean anywhere = group.describesPuzzle() || group == FieldGroup.STATUS;
            for (String name : written ? group.names() : List.<String>of()) {
                int place = newest.getOrDefault(name, -1);
                if (place >= 0 && (anywhere || place > status)) {
                    // The generator is always the first command, so its seed is the one without a prefix.
                    groups.putIfAbsent(group == FieldGroup.GENERATOR ? name : headings.get(place), group);
                }
            }
        }
        return groups;
    }

    /** The {@code status} and the {@code error} of an earlier run, unless they are empty. */
    public static Fields statusFields(Fields record) {
        Map<String, FieldGroup> groups = of(record);
        Fields.Builder statusFields = Fields.builder();
        record.values().forEach((name, value) -> {
            if (groups.get(name) == FieldGroup.STATUS && !value.equals(Value.Text.EMPTY)) {
                statusFields.put(PrefixedNames.unprefixed(name), value);
            }
        });
        return statusFields.build();
    }

    private static boolean hasMarker(Fields record) {
        for (String name : record.values().keySet()) {
            if (MARKER_NAMES.contains(name) || name.startsWith(PrefixedNames.TASK)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether {@code status} and {@code error} are Ninefold's. A table has both columns even where they are empty, and
     * only a failure has an error.
     */
    private static boolean hasOwnStatus(Fields record, List<String> headings, Map<String, Integer> newest) {
        Integer statusPlace = newest.get("status");
        Integer errorPlace = newest.get("error");
        String status = statusPlace == null
                ? "?"
                : record.text(headings.get(statusPlace)).orElse("?");
        if (errorPlace == null) {
            return STATUSES.contains(status);
        }
        return record.text(headings.get(errorPlace)).orElse("?").isEmpty()
                ? status.isEmpty() || STATUSES.contains(status)
                : status.equals(Status.INVALID.toString()) || status.equals(Status.LIMIT.toString());
    }

    private static boolean isVersion(Fields record, String name) {
        return record.text(name)
                .filter(text -> text.length() <= 1 && text.chars().allMatch(Character::isDigit))
                .isPresent();
    }
}
