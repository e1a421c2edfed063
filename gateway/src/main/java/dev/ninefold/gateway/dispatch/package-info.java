/** Runs the dealing policy on Kafka, in the one gateway that Kafka chooses. Start at {@code Dispatcher}. */
@NullMarked
package dev.ninefold.gateway.dispatch;

import org.jspecify.annotations.NullMarked;
