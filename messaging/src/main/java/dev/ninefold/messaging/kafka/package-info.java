/**
 * The names of topics and groups, the interface that writes records, and the exception for a failed call. Start at
 * {@code Topic}.
 */
@NullMarked
package dev.ninefold.messaging.kafka;

import org.jspecify.annotations.NullMarked;
