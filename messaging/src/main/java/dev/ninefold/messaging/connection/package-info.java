/**
 * The process's connection to Kafka: whether it is usable, and the clients that read and write. Start at
 * {@code KafkaConnection}.
 */
@NullMarked
package dev.ninefold.messaging.connection;

import org.jspecify.annotations.NullMarked;
