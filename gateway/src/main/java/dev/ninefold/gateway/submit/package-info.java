/**
 * Takes requests in, from HTTP or the requests topic: a small one is answered at once, and any other becomes a job.
 * Start at {@code JobSubmitter}.
 */
@NullMarked
package dev.ninefold.gateway.submit;

import org.jspecify.annotations.NullMarked;
