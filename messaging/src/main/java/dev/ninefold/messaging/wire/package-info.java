/** Turns the records of the private topics into bytes and back. Start at {@code Wire}. */
@NullMarked
package dev.ninefold.messaging.wire;

import org.jspecify.annotations.NullMarked;
