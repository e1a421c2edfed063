/**
 * How much one API key may use of a gateway and of Kafka's disk, and which hosts callbacks may go to. Start at
 * {@code LimitSettings}.
 */
@NullMarked
package dev.ninefold.gateway.limits;

import org.jspecify.annotations.NullMarked;
