/** What a worker does with tickets and questions. Start at {@link dev.ninefold.messaging.worker.WorkerLoop}. */
@NullMarked
package dev.ninefold.messaging.worker;

import org.jspecify.annotations.NullMarked;
