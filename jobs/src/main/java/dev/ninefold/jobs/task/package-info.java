/** What each operation computes. */
@NullMarked
package dev.ninefold.jobs.task;

import org.jspecify.annotations.NullMarked;
