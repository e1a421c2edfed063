/** Moves requests into Kafka and results out of it. */
@NullMarked
package dev.ninefold.gateway.flow;

import org.jspecify.annotations.NullMarked;
