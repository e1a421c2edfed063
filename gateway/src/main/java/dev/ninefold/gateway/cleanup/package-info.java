/** Removes from Kafka what no job needs any more. Start at {@code Housekeeping}. */
@NullMarked
package dev.ninefold.gateway.cleanup;

import org.jspecify.annotations.NullMarked;
