/** The tasks of {@code solve}, {@code count} and {@code check}. Start at {@link SolveTask}. */
@NullMarked
package dev.ninefold.jobs.task.solve;

import org.jspecify.annotations.NullMarked;
