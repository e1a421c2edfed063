package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.book.Half;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Everything that goes into one book.
 *
 * @param title may be empty
 * @param perPage 0 to choose by the puzzles' size
 * @param front the pages before the first chapter, given the lines of the contents
 * @param only absent for both halves
 */
public record BookContent(
        String title,
        PageFrame frame,
        int perPage,
        Function<List<Block>, List<Block>> front,
        List<Chapter> chapters,
        List<CaptionedFigure> solutions,
        @Nullable Half only) {

    /**
     * Puzzles that start on a new page.
     *
     * @param title empty if the book has no chapters
     * @param opener a page of its own before them, or nothing
     * @param instruction what stands under the heading of a chapter without an opener; may be empty
     */
    public record Chapter(String title, List<Block> opener, String instruction, List<CaptionedFigure> puzzles) {

        public boolean hasText() {
            return !title.isEmpty() || !opener.isEmpty() || !instruction.isEmpty();
        }

        /** "Puzzles 1 to 60". */
        public static String range(List<CaptionedFigure> puzzles) {
            if (puzzles.size() < 2) {
                return puzzles.isEmpty() ? "" : "Puzzle " + puzzles.getFirst().number();
            }
            return "Puzzles " + puzzles.getFirst().number() + " to "
                    + puzzles.getLast().number();
        }
    }

    /** The chapters of the half that is wanted. */
    public List<Chapter> shownChapters() {
        return only == Half.SOLUTIONS ? List.of() : chapters;
    }

    public List<CaptionedFigure> shownSolutions() {
        return only == Half.PUZZLES ? List.of() : solutions;
    }
}
