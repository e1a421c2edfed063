/** Topics, and the clients that write and follow them. */
@NullMarked
package dev.ninefold.messaging.kafka;

import org.jspecify.annotations.NullMarked;
