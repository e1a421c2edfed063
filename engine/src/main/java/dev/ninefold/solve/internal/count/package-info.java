/**
 * Counting and estimating more solutions than can be visited. Start with {@code CountPlanner}, which chooses the method
 * and splits the work.
 */
@NullMarked
package dev.ninefold.solve.internal.count;

import org.jspecify.annotations.NullMarked;
