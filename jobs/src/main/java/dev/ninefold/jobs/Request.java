package dev.ninefold.jobs;

import dev.ninefold.formats.write.Format;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.Task;

/** An operation and its options as text. Flags, queries and Kafka records all become a task by way of this. */
public record Request(Operation operation, Options options) {
    /**
     * This request with every choice made that the user left open and that must not be made twice, such as a seed. It
     * is done once, where the job is submitted, so that every chunk runs the same task.
     *
     * @param format the one that the results will first be written in
     */
    public Request settled(Format format) {
        return new Request(operation, operation.definition().settle(options, format));
    }

    /**
     * Checks the options and binds them.
     *
     * @throws dev.ninefold.jobs.option.OptionException if one is unknown, has a bad value or cannot be met
     */
    public Task task() {
        options.validate(operation.options(), operation.toString());
        return operation.definition().task(options);
    }
}
