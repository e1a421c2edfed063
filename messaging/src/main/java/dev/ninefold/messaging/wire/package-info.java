/** What Kafka's records hold, and their bytes. Start at {@link dev.ninefold.messaging.wire.Wire}. */
@NullMarked
package dev.ninefold.messaging.wire;

import org.jspecify.annotations.NullMarked;
