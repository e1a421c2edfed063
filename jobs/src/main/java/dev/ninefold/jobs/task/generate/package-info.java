/** The task of {@code generate}, the one operation without input: {@link GenerateTask}. */
@NullMarked
package dev.ninefold.jobs.task.generate;

import org.jspecify.annotations.NullMarked;
