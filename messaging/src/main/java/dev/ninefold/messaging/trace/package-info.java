/** Carries an OpenTelemetry trace from a request through Kafka to the workers. */
@NullMarked
package dev.ninefold.messaging.trace;

import org.jspecify.annotations.NullMarked;
