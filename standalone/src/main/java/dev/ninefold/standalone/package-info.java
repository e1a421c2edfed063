/** The embedded Kafka broker, alone or beside the gateway and the workers. */
@NullMarked
package dev.ninefold.standalone;

import org.jspecify.annotations.NullMarked;
