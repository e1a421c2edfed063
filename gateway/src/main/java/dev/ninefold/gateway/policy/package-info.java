/** Decides which ticket goes to which worker. It knows neither Kafka nor a clock. Start at {@code Dealer}. */
@NullMarked
package dev.ninefold.gateway.policy;

import org.jspecify.annotations.NullMarked;
