/** The records that Ninefold keeps in Kafka, and their versioned bytes. */
@NullMarked
package dev.ninefold.messaging.wire;

import org.jspecify.annotations.NullMarked;
