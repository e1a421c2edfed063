/**
 * What a task and a chunk are, and the results that tasks share. The tasks themselves are in the packages below. Start
 * at {@link Task} and {@link OperationDefinition}.
 */
@NullMarked
package dev.ninefold.jobs.task;

import org.jspecify.annotations.NullMarked;
