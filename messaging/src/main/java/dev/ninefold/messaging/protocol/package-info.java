/**
 * The records of the private topics. Their components are stored in Kafka in the order declared, and the names of enum
 * constants and of the cases of {@code Receipt.Outcome} are stored too, so a change here changes the format. Start at
 * {@code KafkaMessage}.
 */
@NullMarked
package dev.ninefold.messaging.protocol;

import org.jspecify.annotations.NullMarked;
