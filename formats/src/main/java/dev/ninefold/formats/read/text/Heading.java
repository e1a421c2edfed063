package dev.ninefold.formats.read.text;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.internal.cells.Labels;
import dev.ninefold.formats.read.decode.FieldNames;
import dev.ninefold.formats.read.decode.ShapeHints;
import dev.ninefold.formats.read.line.SourceCode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the titles and comments above a grid say about it.
 *
 * @param layer which layer of a board follows, from 1; 0 for none
 * @param key the indentation of the name, such as {@code grid:} or {@code p =}, whose value follows; -1 for none
 * @param inSource whether a line has opened a literal, so that brackets start no JSON document
 */
record Heading(@Nullable String label, int layer, Section section, int key, boolean inSource) {
    static final Heading NONE = new Heading(null, 0, Section.NONE, -1, false);

    /** The parts of an {@code .sdk} file. */
    enum Section {
        NONE,
        PUZZLE,
        STATE,
        NOTES
    }

    /** This heading with one more line. */
    Heading with(String line, Line.Caption caption) {
        String text = caption.text();
        if (caption.comment() || caption.isRemark()) {
            return caption.comment() ? with(text) : this;
        }
        String name = text.matches(".*[:=\\[({\"]") ? SourceCode.name(text) : null;
        boolean syntax = text.startsWith("\\") || (name != null && FieldNames.PUZZLES.contains(name));
        String title = name == null || text.endsWith(":") ? text.replaceFirst("^[- ]*+(title|name|label): ", "") : name;
        Heading said = syntax ? this : with(title);
        return new Heading(
                said.label,
                said.layer,
                said.section,
                name == null ? -1 : indent(line),
                inSource || text.matches(".*[=\\[({]"));
    }

    private Heading with(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (text.startsWith(Labels.NAME)) {
            return withLabel(text.substring(Labels.NAME.length()));
        } else if (lower.matches("\\[(puzzle|state|pencilmarks|colou?rs)]")) {
            Section named =
                    lower.equals("[puzzle]") ? Section.PUZZLE : lower.equals("[state]") ? Section.STATE : Section.NOTES;
            return new Heading(label, layer, named, key, inSource);
        } else if (lower.matches("\\W*(layer|slice)\\W+[1-9]\\W*")) {
            return new Heading(label, Integer.parseInt(lower.replaceAll("\\D", "")), section, key, inSource);
        }
        return Cells.words(text).isEmpty() ? this : withLabel(text);
    }

    /** The heading of a puzzle that starts on a line, which may itself begin with a name or have a label beside it. */
    Heading over(String line, @Nullable String beside, boolean oneLine) {
        String name = line.contains("://") ? null : SourceCode.name(line);
        // A title above a list of lines is no line's label, unless it announces a solution.
        String own = oneLine && (beside != null || !announcesSolution()) ? beside : label;
        if (name == null || name.equals("ED") || ShapeHints.NAMES.contains(name)) {
            return withLabel(own);
        }
        boolean names = !oneLine
                && (own == null
                        ? !FieldNames.PUZZLES.contains(name)
                        : withLabel(name).announcesSolution());
        return new Heading(names ? name : own, layer, section, indent(line), inSource);
    }

    Heading withLabel(@Nullable String name) {
        return new Heading(name, layer, section, key, inSource);
    }

    boolean announcesSolution() {
        return label != null && label.toLowerCase(Locale.ROOT).matches("(?s).*(solution|solved|answer).*");
    }

    /** Where a line's text starts, after any bullet of YAML's. */
    static int indent(String line) {
        return line.length() - line.replaceFirst("^[\\s-]++", "").length();
    }
}
