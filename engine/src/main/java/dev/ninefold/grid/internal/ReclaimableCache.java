package dev.ninefold.grid.internal;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A thread-safe cache for a small set of keys, whose values the collector may take while nobody else holds them. */
public final class ReclaimableCache<K, V> {
    /** When a value that nobody holds may go. */
    public enum Reclaim {
        AT_ANY_TIME,
        WHEN_MEMORY_IS_SHORT
    }

    private final Map<K, Reference<V>> references = new ConcurrentHashMap<>();
    private final Reclaim reclaim;

    public ReclaimableCache(Reclaim reclaim) {
        this.reclaim = reclaim;
    }

    public @Nullable V get(K key) {
        Reference<V> reference = references.get(key);
        return reference == null ? null : reference.get();
    }

    /** Stores a value unless another thread was first, and returns the one that is stored. */
    public synchronized V share(K key, V value) {
        V first = get(key);
        if (first != null) {
            return first;
        }
        references.put(key, reclaim == Reclaim.AT_ANY_TIME ? new WeakReference<>(value) : new SoftReference<>(value));
        return value;
    }
}
