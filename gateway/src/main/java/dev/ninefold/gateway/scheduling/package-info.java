/**
 * Decides which ticket goes to which worker. It uses neither Kafka nor a clock, so tests can run it in simulated time.
 * Start at {@code TicketScheduler}.
 */
@NullMarked
package dev.ninefold.gateway.scheduling;

import org.jspecify.annotations.NullMarked;
