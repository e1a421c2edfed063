package dev.ninefold.formats.record;

import java.util.List;
import java.util.function.Consumer;

/** A consumer that can take many values at once, more cheaply than one by one. */
public interface BatchConsumer<T> extends Consumer<T> {

    /** The same as {@link #accept} on each. The list does not change, so it may be kept. */
    void acceptAll(List<T> batch);

    /** Hands a batch to any consumer, whole if it can take it so. */
    static <T> void passAll(List<T> batch, Consumer<T> consumer) {
        if (consumer instanceof BatchConsumer<T> bulk) {
            bulk.acceptAll(batch);
        } else {
            batch.forEach(consumer);
        }
    }
}
