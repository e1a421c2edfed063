package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way in which lines make up a puzzle. To add one, write a class and list it in {@link #all}. */
public interface GridForm {
    /** A puzzle, and the offset of its first line. */
    record Placed(int offset, LabelledGrid grid) {}

    /**
     * Some lines from the current one on, and their puzzles.
     *
     * @param oneLine whether each puzzle stands on one line
     */
    record Group(int lines, List<Placed> grids, boolean oneLine) {
        static Group grid(int start, int end, RawGrid grid) {
            return new Group(end, List.of(new Placed(start, new LabelledGrid(grid))), false);
        }

        public static Group line(LabelledGrid grid) {
            return new Group(1, List.of(new Placed(0, grid)), true);
        }
    }

    /** The group that starts at the current line, or null if none of this form does. It takes no line. */
    @Nullable
    Group read(ClassifiedLines lines) throws IOException;

    /** The forms for one file. The first that reads a group wins, so the particular come before the general. */
    static List<GridForm> all() {
        return List.of(
                new SpreadsheetGrid(),
                new OneLinePuzzle(),
                new BracketedList(),
                new CandidateBlocks(),
                new SpacesForBlanks(),
                new NamedRows(),
                new WrappedCells(),
                new PlainRows(),
                new UnreadableLines());
    }
}
