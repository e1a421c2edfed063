/** The worker that each service runs: it computes tickets and small requests. Start at {@code WorkerLoop}. */
@NullMarked
package dev.ninefold.messaging.worker;

import org.jspecify.annotations.NullMarked;
