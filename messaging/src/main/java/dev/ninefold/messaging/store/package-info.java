/** Stores a job's inputs and results in the data topic, and finds them by offset. Start at {@code JobStore}. */
@NullMarked
package dev.ninefold.messaging.store;

import org.jspecify.annotations.NullMarked;
