package dev.ninefold.cli.output;

import dev.ninefold.cli.output.file.Destination;
import dev.ninefold.cli.output.file.EarlyEndGuard;
import dev.ninefold.cli.output.file.OutputPosition;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;

/**
 * Tells the user what was kept of a run that ended early, and how to go on.
 *
 * @param clearScreen takes any progress bar away
 */
public record EarlyEndNotice(PrintStream err, Task task, ResultOutput.ResultSource source, Runnable clearScreen)
        implements EarlyEndGuard.Listener {
    @Override
    public void endedEarly(Optional<Destination.KeptOutput> kept, boolean bySignal) {
        clearScreen.run();
        if (kept.isPresent()) {
            describe(kept.get());
        } else if (bySignal) {
            err.println("ninefold: stopped before any puzzle was finished, so nothing was written");
        } else {
            return;
        }
        source.resumeAdvice(kept, bySignal).ifPresent(advice -> err.println("ninefold: " + advice));
    }

    private void describe(Destination.KeptOutput kept) {
        OutputPosition position = kept.position();
        err.printf(
                Locale.ROOT,
                "ninefold: stopped early; kept %,d %s in %s%s%n",
                position.puzzles(),
                position.puzzles() == 1 ? "puzzle" : "puzzles",
                kept.place(),
                firstUnfinished(task, position) == position.last()
                        ? "; the last may lack some of its records, and is done again"
                        : "");
    }

    /** The number of the first puzzle whose results may not all have been written. */
    public static long firstUnfinished(Task task, OutputPosition position) {
        return position.last() + (task.mostRecordsEach() > 1 ? 0 : 1);
    }

    @Override
    public void couldNotKeep(IOException cause) {
        clearScreen.run();
        err.println("ninefold: the finished work could not be kept: " + cause.getMessage());
    }
}
