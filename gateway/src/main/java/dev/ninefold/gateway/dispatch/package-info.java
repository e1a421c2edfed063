/** Elects one gateway as the dispatcher, and connects the scheduler to Kafka there. Start at {@code Dispatcher}. */
@NullMarked
package dev.ninefold.gateway.dispatch;

import org.jspecify.annotations.NullMarked;
