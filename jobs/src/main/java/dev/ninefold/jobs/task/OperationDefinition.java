package dev.ninefold.jobs.task;

import dev.ninefold.formats.write.Format;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import java.util.List;

/**
 * All that one operation brings: its help, its options, and the task that they make. Each is a class named {@code
 * Definition} within its task, and has a line in {@code Operation}. Every definition is created at start-up, so one
 * should have no fields.
 */
public interface OperationDefinition {
    /** One sentence, for help pages and the API's description. */
    String summary();

    /** Command lines for the foot of its help page. */
    List<String> examples();

    /** The options that it has besides those that every operation takes. */
    default List<Option<?>> options() {
        return List.of();
    }

    /** Whether it takes input. If so its task is a {@link PuzzleTask}, and otherwise an {@link InputlessTask}. */
    default boolean readsPuzzles() {
        return true;
    }

    /**
     * The options with every choice made that must be the same for the whole job, such as a random seed. It is called
     * once, where the job is submitted.
     *
     * @param format the one that the results will first be written in
     * @throws OptionException if the results cannot be written in that format
     */
    default Options settle(Options options, Format format) {
        return options;
    }

    /**
     * The task for options that are known and well formed. It is called for every chunk, and must not search.
     *
     * @throws OptionException if they do not go together
     */
    Task task(Options options);
}
