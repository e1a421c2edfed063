/** The binary form of entries and results, which Kafka stores. Not public API, but its bytes are versioned. */
@NullMarked
package dev.ninefold.jobs.packed;

import org.jspecify.annotations.NullMarked;
