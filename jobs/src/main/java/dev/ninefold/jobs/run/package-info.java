/** Cuts a job into chunks, runs them on threads and merges their results in order. Start at {@link LocalRunner}. */
@NullMarked
package dev.ninefold.jobs.run;

import org.jspecify.annotations.NullMarked;
