/** The embedded Kafka broker, alone or beside the gateway and the workers. Start at {@code EmbeddedBroker}. */
@NullMarked
package dev.ninefold.standalone;

import org.jspecify.annotations.NullMarked;
