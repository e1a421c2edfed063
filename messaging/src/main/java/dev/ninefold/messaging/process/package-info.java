/**
 * What every server process needs: background loops, a heap budget and a clean failure to start. Start at
 * {@code BackgroundLoop}.
 */
@NullMarked
package dev.ninefold.messaging.process;

import org.jspecify.annotations.NullMarked;
