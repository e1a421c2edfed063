package dev.ninefold.formats.internal.read.update;

import dev.ninefold.formats.internal.fields.EarlierRunFields;
import dev.ninefold.formats.internal.fields.PrefixedNames;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Variant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings a record up to date before it is read, so that a reader need not know which commands it went through. The
 * record of a {@code transform} becomes an ordinary record of the transformed puzzle. The fields that Ninefold computed
 * for a puzzle are dropped if the caller's settings now give that puzzle other rules.
 *
 * <p>A record whose values are all text may be a table's row, and must keep the columns of the other rows. So there a
 * stale field is emptied, and in any other record it is left out.
 */
public final class RecordUpdater {

    private final boolean hasVariant;
    private final boolean hasUnusualBox;

    /** Takes the caller's settings, which apply where a record names no variant or box. */
    public RecordUpdater(Set<Variant> variants, @Nullable Box box) {
        hasVariant = !variants.isEmpty();
        hasUnusualBox = box != null && !box.equals(Box.ofSize(box.size()));
    }

    /** False if {@link #update} would return every record with these names as it is. */
    public boolean mayChange(Collection<String> names) {
        boolean settings = hasVariant || hasUnusualBox;
        for (String name : names) {
            String field = PrefixedNames.unprefixed(name);
            if (field.equals("result") || (settings && EarlierRunFields.MARKER_NAMES.contains(field))) {
                return true;
            }
        }
        return false;
    }

    /**
     * The record as it now stands. The fields that remain keep their names and their order.
     *
     * @param record every field of the input, with its {@code index} and its puzzle
     * @param puzzleField the name of the field that holds the puzzle, and will hold the result
     * @param regionsField the name of the field that holds a jigsaw's map, if there is one
     */
    public Fields update(Fields record, String puzzleField, @Nullable String regionsField) {
        if (!mayChange(record.values().keySet())) {
            return record;
        }
        boolean row = record.values().values().stream().allMatch(Value.Text.class::isInstance);
        Map<String, Value> current = new LinkedHashMap<>(record.values());
        boolean rewritten = new TransformRecord(record, puzzleField, row).rewrite(current, regionsField);
        Set<String> outdated =
                hasOtherRules(record) ? EarlierRunFields.of(record).keySet() : Set.of();
        outdated.forEach(name -> current.computeIfPresent(name, (_, _) -> row ? Value.Text.EMPTY : null));
        if (!row && (rewritten || !outdated.isEmpty()) && !current.containsKey("status")) {
            // The dropped fields may have been the only sign that Ninefold wrote the record, and thus its index. An
            // empty status and error, as a table's row has them, keep that sign.
            current.put("status", Value.Text.EMPTY);
            current.putIfAbsent("error", Value.Text.EMPTY);
        }
        return new Fields(current);
    }

    /** Ninefold names every variant and unusual box, so a record of its own that names none was taken as classic. */
    private boolean hasOtherRules(Fields record) {
        return (hasVariant && lacks(record, "variant")) || (hasUnusualBox && lacks(record, "box"));
    }

    private static boolean lacks(Fields record, String field) {
        return record.values().entrySet().stream()
                .noneMatch(named -> named.getKey().equalsIgnoreCase(field)
                        && !named.getValue().equals(Value.Text.EMPTY));
    }
}
