package dev.ninefold.jobs.run;

import dev.ninefold.formats.write.ResultWriter;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A bounded queue from one producing thread to the thread that writes, which ends either whole or with a failure. */
final class ResultQueue<T> {
    /** How long the writer waits for more before it shows what it has. */
    private static final int FLUSH_AFTER_MILLIS = 20;

    private record Item<T>(@Nullable T value, @Nullable Throwable failure) {}

    private final BlockingQueue<Item<T>> queue;

    ResultQueue(int capacity) {
        queue = new ArrayBlockingQueue<>(capacity);
    }

    /** What a producer does. It calls {@link #put} any number of times. */
    interface Production {
        void run() throws IOException;
    }

    void produce(Production production) {
        Throwable failure = null;
        try {
            production.run();
        } catch (IOException | RuntimeException | Error e) {
            failure = e;
        }
        try {
            queue.put(new Item<>(null, failure));
        } catch (InterruptedException e) {
            // Only the writer interrupts, when it has stopped listening.
        }
    }

    void put(T value) {
        try {
            queue.put(new Item<>(value, null));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** The next value, or null at the end. Throws what the producer threw, once all before that has been taken. */
    @Nullable
    T take(ResultWriter idle) throws IOException {
        Item<T> item;
        try {
            item = queue.poll(FLUSH_AFTER_MILLIS, TimeUnit.MILLISECONDS);
            if (item == null) {
                idle.flush();
                item = queue.take();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
        if (item.failure() instanceof IOException e) {
            throw e;
        } else if (item.failure() instanceof RuntimeException e) {
            throw e;
        } else if (item.failure() instanceof Error e) {
            throw e;
        }
        return item.value();
    }
}
