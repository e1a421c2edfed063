package dev.ninefold.formats.internal.read.text.classify;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.logic.Candidate;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What a line is when it is looked at alone. Each {@code GridForm} weighs that against the lines around it. */
public sealed interface ClassifiedLine {
    /** Nothing, or only empty fields. */
    record Blank() implements ClassifiedLine {}

    /** Drawing or punctuation. */
    record Ruling() implements ClassifiedLine {}

    /** Words, without any comment mark. */
    record Caption(String text, boolean comment) implements ClassifiedLine {
        private static final Pattern REMARK =
                Pattern.compile("Time: |Number of |Difficulty: |Round: | (generated|solved) in "
                        + "|solutions? to the puzzle|Puzzle (has no solution|is not possible)");

        /** Words that are no comment, without the separators that a spreadsheet pads them with. */
        public static Caption of(String line) {
            return new Caption(line.strip().replaceFirst("(?<![,;\t])[,;\t]++$", ""), false);
        }

        /** Whether it is what generators and solvers, qqwing among them, print under a puzzle. */
        public boolean isRemark() {
            return REMARK.matcher(text).find();
        }

        /** Whether it is plain words: no comment, no remark, no field and no source code. */
        public boolean isProse() {
            return !comment && !isRemark() && !CellText.hasAny(text, "(){}=:") && !text.endsWith("[");
        }
    }

    /** A line that speaks of a puzzle's shape or rules, such as {@code variant=x} or {@code diagonal: true}. */
    record Setting(String name, UnaryOperator<ShapeHints> effect, boolean comment) implements ClassifiedLine {}

    /** A move of a Simple Sudoku game, which places a digit or removes a candidate. */
    record Move(Candidate candidate, boolean places) implements ClassifiedLine {}

    /** A whole puzzle, perhaps damaged. */
    record Puzzle(LabelledGrid grid) implements ClassifiedLine {}

    /**
     * A row of a grid.
     *
     * @param doubtful whether it may as well be a title
     * @param filler for a row with no digit that may be a ruling instead, its one mark; otherwise 0
     */
    record Row(List<String> cells, boolean doubtful, char filler) implements ClassifiedLine {
        /** Stands for a line that cannot be read at all. */
        public static final Row GARBLED = new Row(List.of("?"), false, (char) 0);

        /** Whether it counts up from 0, 1 or A, as the names of the columns do. */
        public boolean isLegend() {
            return countsUp(cells);
        }

        public static boolean countsUp(List<String> cells) {
            String first = cells.getFirst().toUpperCase(Locale.ROOT);
            for (int i = 0; i < cells.size(); i++) {
                String name = first.equals("A")
                        ? String.valueOf((char) ('A' + i))
                        : String.valueOf(first.equals("0") ? i : i + 1);
                if (!cells.get(i).equalsIgnoreCase(name)) {
                    return false;
                }
            }
            return true;
        }
    }
}
