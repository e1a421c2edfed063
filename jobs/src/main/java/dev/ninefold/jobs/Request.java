package dev.ninefold.jobs;

import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Task;

/** An operation and its options as text. Flags, queries and Kafka records all become a task by way of this. */
public record Request(Operation operation, Options options) {
    /**
     * Checks the options and binds them.
     *
     * @throws dev.ninefold.jobs.option.OptionException if one is unknown, has a bad value or cannot be met
     */
    public Task task() {
        options.validate(operation.options(), operation.toString());
        return operation.task(options);
    }
}
