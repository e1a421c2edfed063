package dev.ninefold.formats.internal.write;

import dev.ninefold.formats.internal.fields.CarriedSolution;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The grid that stands for a result in the formats that draw one.
 *
 * @param givens the puzzle, whose digits are the bold ones
 * @param solution the digits that fill its blanks, if it is shown solved
 */
public record DisplayedGrid(Grid givens, @Nullable Grid solution) {
    /** Empty for a failure, and where the task was to make a grid and could not. */
    public static Optional<DisplayedGrid> of(Report report, Result result) {
        if (result.status() == Status.INVALID || !(result.entry().content() instanceof Content.Puzzle puzzle)) {
            return Optional.empty();
        }
        Optional<Grid> answer = Optional.ofNullable(result.answer());
        return switch (ReportTraits.of(report).gridRole()) {
            case WORDS, PUZZLE -> Optional.of(new DisplayedGrid(puzzle.givens(), null));
            case SOLVED -> answer.map(solution -> new DisplayedGrid(puzzle.givens(), solution));
            case REWRITTEN -> answer.map(rewritten -> new DisplayedGrid(rewritten, null));
        };
    }

    /** The solution of the puzzle shown, if the task found it or the input brought it. Writers never solve. */
    public static Optional<Grid> knownSolution(Report report, Result result) {
        if (ReportTraits.of(report).rewritesPuzzle()) {
            Grid rewritten = result.answer();
            return rewritten == null
                    ? Optional.empty()
                    : CarriedSolution.among(
                            result.fields(), rewritten, result.entry().notes().symbols());
        }
        return Optional.ofNullable(result.answer()).or(() -> CarriedSolution.of(result.entry()));
    }

    /** Every digit that is shown. */
    public Grid digits() {
        return solution == null ? givens : solution;
    }
}
