package dev.ninefold.gateway.limits;

import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.task.Task;

/** Refuses a job that is too large, whoever sends it. */
public final class JobSizeCheck {
    private JobSizeCheck() {}

    public static void requireWithin(LimitSettings limits, Task task, long puzzles, long chunks) {
        refuseIf(
                puzzles > limits.puzzles(),
                "a job may have " + limits.puzzles() + " puzzles (ninefold.limits.puzzles)");
        refuseIf(
                chunks > limits.chunks(),
                "a job may have " + limits.chunks() + " chunks (ninefold.limits.chunks); split this one");
        // Every record is stored, so a task that makes many of each puzzle must say how many.
        refuseIf(task.mostRecordsEach() == Long.MAX_VALUE, "on a server, 'all' needs a 'limit' above 0");
        refuseIf(
                puzzles > limits.puzzles() / task.mostRecordsEach(),
                "a job may ask for " + limits.puzzles() + " solutions (ninefold.limits.puzzles); lower 'limit'");
    }

    private static void refuseIf(boolean condition, String reason) {
        if (condition) {
            throw new HttpProblem(HttpProblem.UNPROCESSABLE, reason);
        }
    }
}
