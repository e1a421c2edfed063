package dev.ninefold.jobs.task.grade;

import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Teacher;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.function.Consumer;

/** Plays each puzzle until its next hint is a technique, and gives the game at that point. */
public record StopBeforeTask(Technique technique, long maxSteps) implements PuzzleTask {

    @Override
    public Report report() {
        return Report.GAME;
    }

    @Override
    public int classicCost() {
        return ExplainTask.COST;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Teacher teacher = new Teacher(new Budget(maxSteps, cancellation));
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Game game = ExplanationResults.gameOf(entry, puzzle);
            sink.accept(result(entry, game, teacher.stopBefore(game, technique)));
        });
    }

    private Result result(Entry entry, Game game, Lesson lesson) {
        if (lesson.status() != Status.UNIQUE) {
            return ExplanationResults.outcome(entry, game.puzzle(), lesson, maxSteps, Fields.NONE);
        }
        if (lesson.steps().isEmpty()) {
            return Result.gaveUp(entry, technique + " is never the next step of this puzzle");
        }
        Game played = game.at(lesson.start().orElseThrow());
        Content position = new Content.Puzzle(played.puzzle(), played.entries());
        return new Result(
                new Entry(entry.index(), entry.line(), position, entry.notes()),
                Status.UNIQUE,
                null,
                null,
                Fields.NONE);
    }
}
