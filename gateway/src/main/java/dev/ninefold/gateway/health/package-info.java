/** The health checks and metrics that an orchestrator reads. Start at {@code GatewayReadiness}. */
@NullMarked
package dev.ninefold.gateway.health;

import org.jspecify.annotations.NullMarked;
