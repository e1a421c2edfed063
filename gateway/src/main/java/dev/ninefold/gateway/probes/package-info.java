/** What an orchestrator asks of a gateway: whether to send it clients, and metrics that its scaler can read. */
@NullMarked
package dev.ninefold.gateway.probes;

import org.jspecify.annotations.NullMarked;
