/** What one key may take of a gateway and of Kafka's disk, and how a refusal is worded. Start at {@code Limits}. */
@NullMarked
package dev.ninefold.gateway.limits;

import org.jspecify.annotations.NullMarked;
