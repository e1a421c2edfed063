/** Removes from Kafka what no job needs any more. Start at {@code JobCleaner}. */
@NullMarked
package dev.ninefold.gateway.cleanup;

import org.jspecify.annotations.NullMarked;
