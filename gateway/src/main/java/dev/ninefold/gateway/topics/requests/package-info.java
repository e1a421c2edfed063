/**
 * Serves the requests topic, to which any Kafka client may write JSON. Each message joins a batch, becomes a job or is
 * refused. Start at {@code RequestReader}.
 */
@NullMarked
package dev.ninefold.gateway.topics.requests;

import org.jspecify.annotations.NullMarked;
