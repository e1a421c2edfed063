/** The public topics, on which any Kafka client sends requests and reads replies as JSON. */
@NullMarked
package dev.ninefold.gateway.topics;

import org.jspecify.annotations.NullMarked;
