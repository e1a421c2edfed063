/** Reads a job's results back from Kafka, and describes a job to users. Start at {@code ResultReader}. */
@NullMarked
package dev.ninefold.gateway.results;

import org.jspecify.annotations.NullMarked;
