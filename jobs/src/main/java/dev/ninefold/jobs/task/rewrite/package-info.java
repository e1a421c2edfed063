/**
 * The tasks of {@code transform} and {@code render}, which pass puzzles on in another form. Start at
 * {@link RenderTask}.
 */
@NullMarked
package dev.ninefold.jobs.task.rewrite;

import org.jspecify.annotations.NullMarked;
