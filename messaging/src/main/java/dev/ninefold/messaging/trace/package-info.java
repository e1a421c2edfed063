/** Carries an OpenTelemetry trace from a request through Kafka to the workers. Start at {@code TraceParents}. */
@NullMarked
package dev.ninefold.messaging.trace;

import org.jspecify.annotations.NullMarked;
