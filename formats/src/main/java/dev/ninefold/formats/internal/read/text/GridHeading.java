package dev.ninefold.formats.internal.read.text;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.LabelComments;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.SourceCodeSyntax;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the titles and comments above a grid say about it.
 *
 * @param layer which layer of a board follows, from 1; 0 for none
 * @param key the indentation of the name, such as {@code grid:} or {@code p =}, whose value follows; -1 for none
 * @param inSource whether a line has opened a literal, so that brackets start no JSON document
 */
record GridHeading(@Nullable String label, int layer, Section section, int key, boolean inSource) {
    static final GridHeading NONE = new GridHeading(null, 0, Section.NONE, -1, false);

    /** The parts of an {@code .sdk} file. */
    enum Section {
        NONE,
        PUZZLE,
        STATE,
        NOTES
    }

    /** This heading with one more line. */
    GridHeading with(String line, ClassifiedLine.Caption caption) {
        String text = caption.text();
        if (caption.comment() || caption.isRemark()) {
            return caption.comment() ? with(text) : this;
        }
        String name = text.matches(".*[:=\\[({\"]") ? SourceCodeSyntax.name(text) : null;
        boolean syntax = text.startsWith("\\") || (name != null && FieldNames.PUZZLES.contains(name));
        String title = name == null || text.endsWith(":") ? text.replaceFirst("^[- ]*+(title|name|label): ", "") : name;
        GridHeading said = syntax ? this : with(title);
        return new GridHeading(
                said.label,
                said.layer,
                said.section,
                name == null ? -1 : indent(line),
                inSource || text.matches(".*[=\\[({]"));
    }

    private GridHeading with(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (text.startsWith(LabelComments.NAME)) {
            return withLabel(text.substring(LabelComments.NAME.length()));
        } else if (lower.matches("\\[(puzzle|state|pencilmarks|colou?rs)]")) {
            Section named =
                    lower.equals("[puzzle]") ? Section.PUZZLE : lower.equals("[state]") ? Section.STATE : Section.NOTES;
            return new GridHeading(label, layer, named, key, inSource);
        } else if (lower.matches("\\W*(layer|slice)\\W+[1-9]\\W*")) {
            return new GridHeading(label, Integer.parseInt(lower.replaceAll("\\D", "")), section, key, inSource);
        }
        return CellText.words(text).isEmpty() ? this : withLabel(text);
    }

    /** The heading of a puzzle that starts on a line, which may itself begin with a name or have a label beside it. */
    GridHeading over(String line, @Nullable String beside, boolean oneLine) {
        String name = line.contains("://") ? null : SourceCodeSyntax.name(line);
        // A title above a list of lines is no line's label, unless it announces a solution.
        String own = oneLine && (beside != null || !announcesSolution()) ? beside : label;
        if (name == null || name.equals("ED") || ShapeHints.NAMES.contains(name)) {
            return withLabel(own);
        }
        boolean names = !oneLine
                && (own == null
                        ? !FieldNames.PUZZLES.contains(name)
                        : withLabel(name).announcesSolution());
        return new GridHeading(names ? name : own, layer, section, indent(line), inSource);
    }

    GridHeading withLabel(@Nullable String name) {
        return new GridHeading(name, layer, section, key, inSource);
    }

    boolean announcesSolution() {
        return label != null && label.toLowerCase(Locale.ROOT).matches("(?s).*(solution|solved|answer).*");
    }

    /** Where a line's text starts, after any bullet of YAML's. */
    static int indent(String line) {
        return line.length() - line.replaceFirst("^[\\s-]++", "").length();
    }
}
