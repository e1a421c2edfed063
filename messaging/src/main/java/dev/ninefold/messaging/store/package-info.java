/** A job's inputs and results in Kafka, found by offset. Start at {@link dev.ninefold.messaging.store.JobStore}. */
@NullMarked
package dev.ninefold.messaging.store;

import org.jspecify.annotations.NullMarked;
