package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.solve.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The carried fields of a puzzle whose prose or drawings may state rules that no reader can take from them. */
public final class UnreadParts {
    /** Names those parts, such as {@code ruleset, line}. */
    public static final String FIELD = "unread_parts";

    /** The part that is the setter's prose. It is named first. */
    public static final String PROSE_PART = "ruleset";

    /** The setter's own words for the rules. */
    public static final String PROSE = "prose";

    /** The field of a result that holds {@link #caveat}. */
    public static final String CAVEAT = "caveat";

    /** More characters of prose than this would be too small to read under a grid. */
    private static final int MAX_PRINTED = 4000;

    /** A paragraph's last line takes the room of about this many characters more. */
    private static final int PARAGRAPH_END = 40;

    private UnreadParts() {}

    /** An entry's {@link #FIELD}, or empty text. */
    public static String of(Entry entry) {
        return carried(entry, FIELD);
    }

    /** An entry's {@link #FIELD} without the prose. */
    public static String besideProse(Entry entry) {
        return of(entry).replaceFirst("^" + PROSE_PART + "(, |$)", "");
    }

    /** An entry's {@link #PROSE}, or empty text. */
    public static String prose(Entry entry) {
        return carried(entry, PROSE);
    }

    /** The prose of an entry with unread parts, if it is short enough to print under the grid; else empty text. */
    public static String printableProse(Entry entry) {
        String prose = of(entry).isEmpty() ? "" : prose(entry).strip();
        return prose.isEmpty() || prose.length() + PARAGRAPH_END * prose.lines().count() > MAX_PRINTED ? "" : prose;
    }

    /** A table that had no column for a field has it in the column {@code other}. */
    private static String carried(Entry entry, String name) {
        Fields carried = entry.notes().carried();
        return carried.text(name)
                .or(() -> carried.get("other")
                        .map(JsonText::fromCellText)
                        .flatMap(other -> other instanceof Fields fields ? fields.text(name) : Optional.empty()))
                .orElse("");
    }

    /** What to say of a result that is not unique and may be so for want of those rules; otherwise null. */
    public static @Nullable String caveat(Result result) {
        return result.status() != null
                        && result.status() != Status.UNIQUE
                        && !of(result.entry()).isEmpty()
                        && result.entry().content() instanceof Content.Puzzle
                ? "this may be because some rules are only in the puzzle's prose or drawings, which are not read"
                : null;
    }
}
