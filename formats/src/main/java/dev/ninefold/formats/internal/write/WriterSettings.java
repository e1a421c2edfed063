package dev.ninefold.formats.internal.write;

import dev.ninefold.formats.book.Edition;
import dev.ninefold.formats.internal.draw.page.PageFrame;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the caller asked of an output. A writer ignores the settings that its format cannot show.
 *
 * @param bold whether text grids may show givens in bold, with a terminal's escape codes
 * @param legend whether grids get column letters and row numbers
 * @param solutions whether puzzles are followed by the solutions that their results hold
 * @param showsGrade whether the format has a place for the grade of a generated puzzle
 * @param warnings is told, in a sentence, of what the format could not show
 */
public record WriterSettings(
        boolean bold,
        boolean legend,
        boolean solutions,
        boolean showsGrade,
        BookSettings book,
        Consumer<String> warnings) {
    /**
     * The settings that only books use.
     *
     * @param title empty for none
     * @param perPage 0 to choose by the puzzles' size
     * @param firstNumber null to number puzzles by their index
     * @param sorted whether the results come in another order than that of their indices
     */
    public record BookSettings(
            String title,
            PageFrame frame,
            int perPage,
            @Nullable Long firstNumber,
            boolean sorted,
            Edition edition) {}
}
