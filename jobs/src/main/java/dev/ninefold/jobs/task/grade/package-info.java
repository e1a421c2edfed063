/**
 * The tasks of {@code grade}, {@code explain} and {@code hint}, which use human techniques. Start at {@link GradeTask}.
 */
@NullMarked
package dev.ninefold.jobs.task.grade;

import org.jspecify.annotations.NullMarked;
