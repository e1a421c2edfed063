package dev.ninefold.jobs.task.grade;

import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.task.CommonResults;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** What {@code explain} and {@code hint} share: it makes a game of each entry, and a result of the teacher's answer. */
record ExplanationResults(boolean spoilers, long maxSteps) {
    void forEachGame(List<Entry> entries, Function<Game, Lesson> teacher, Consumer<Result> sink) {
        CommonResults.forEachPuzzle(
                entries,
                sink,
                (entry, puzzle) -> sink.accept(result(entry, puzzle, teacher.apply(gameOf(entry, puzzle)))));
    }

    static Game gameOf(Entry entry, Grid puzzle) {
        Grid played = ((Content.Puzzle) entry.content()).entries();
        return new Game(
                puzzle,
                played == null ? Grid.empty(puzzle.layout()) : played,
                entry.notes().symbols());
    }

    private Result result(Entry entry, Grid puzzle, Lesson lesson) {
        Fields fields = new ExplanationFields(puzzle.layout(), spoilers).of(lesson);
        Result outcome = outcome(entry, puzzle, lesson, maxSteps, fields);
        // A failure has no fields, but the player's mistakes hold whatever became of the puzzle.
        return lesson.mistakes().isEmpty()
                ? outcome
                : new Result(entry, outcome.status(), outcome.error(), null, fields);
    }

    static Result outcome(Entry entry, Grid puzzle, Lesson lesson, long maxSteps, Fields fields) {
        return switch (lesson.obstacle().orElse(null)) {
            case NO_TECHNIQUE -> Result.gaveUp(entry, "the solution is unique, but no technique reaches it");
            case MEMORY -> CommonResults.outOfMemory(entry);
            case LENGTH -> Result.gaveUp(entry, "the steps need more memory than a puzzle is allowed");
            case null, default -> CommonResults.of(entry, puzzle, lesson.status(), maxSteps, null, fields);
        };
    }
}
