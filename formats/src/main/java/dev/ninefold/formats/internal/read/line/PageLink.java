package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.WrittenMarks;
import dev.ninefold.formats.internal.fields.PackedRules;
import dev.ninefold.formats.internal.fields.UnreadParts;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A link to Ninefold's own web page on a line, such as {@code http://host/#solve?puzzle=...&variant=x}. The page's
 * {@code link.js} writes it.
 *
 * @param before the words before it
 * @param query its form-encoded fields
 * @param after the words after it
 */
record PageLink(String before, String query, String after) {
    private static final String BOUNDARIES = " \t,;|\"'<>()[";

    /**
     * The page encodes all punctuation, but a person may not. So punctuation ends only the last field, and commas and
     * semicolons do not end a list.
     */
    private static final Pattern QUERY = Pattern.compile(
            "(?:[^\\s\"<>|&]*+&(?:amp;)?+)*+(?:(?:variant|rules)=[^\\s\"<>|')\\]]*+|[^\\s\"<>|')\\],;]*+)");

    /** Null if the line has none. */
    static @Nullable PageLink in(String line) {
        int start = PackedRules.pageLinkIn(line);
        if (start < 0) {
            return null;
        }
        Matcher query = QUERY.matcher(line).region(start + PackedRules.PAGE_LINK.length(), line.length());
        while (start > 0 && BOUNDARIES.indexOf(line.charAt(start - 1)) < 0) {
            start--;
        }
        return query.lookingAt()
                ? new PageLink(line.substring(0, start), query.group(), line.substring(query.end()))
                : null;
    }

    RawGrid puzzle(ShapeHints around) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (String field : query.split("&(amp;)?", -1)) {
            String[] parts = field.split("=", 2);
            try {
                if (parts.length == 2
                        && !parts[1].isEmpty()
                        && fields.put(parts[0], URLDecoder.decode(parts[1], StandardCharsets.UTF_8)) != null) {
                    return RawGrid.damaged(query, "this link has " + CellText.quote(parts[0]) + " twice");
                }
            } catch (IllegalArgumentException e) {
                return RawGrid.damaged(query, "this link is damaged in its field " + CellText.quote(parts[0]));
            }
        }
        ShapeHints hints = around;
        Fields.Builder about = Fields.builder();
        for (Map.Entry<String, String> field : fields.entrySet()) {
            String name = field.getKey();
            String value = field.getValue();
            switch (name) {
                case RawGrid.LABEL, "author", UnreadParts.PROSE -> about.put(name, value);
                case "unread" -> about.put(UnreadParts.FIELD, value);
                case WrittenMarks.NAME, "removed" ->
                    hints = hints.withMarks(new WrittenMarks(
                            fields.getOrDefault(WrittenMarks.NAME, ""), fields.getOrDefault("removed", "")));
                case "puzzle", "entries", "marks", "painted", "mode", "step" -> {}
                default ->
                    hints = ShapeHints.NAMES.contains(name)
                            ? hints.with(name, value)
                            : RuleFields.apply(hints, name, new Value.Text(value));
            }
        }
        RawGrid grid = new RawGrid(CellText.split(fields.getOrDefault("puzzle", "")), hints).withAbout(about.build());
        String entries = fields.get("entries");
        return entries == null ? grid : grid.withEntries(CellText.split(entries));
    }
}
