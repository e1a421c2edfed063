/**
 * The binary form of entries and results, which Kafka stores. It is no public API, but its bytes are versioned. Start
 * at {@link Packing}.
 */
@NullMarked
package dev.ninefold.jobs.packed;

import org.jspecify.annotations.NullMarked;
