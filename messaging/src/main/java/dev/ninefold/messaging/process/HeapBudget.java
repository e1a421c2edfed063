package dev.ninefold.messaging.process;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The heap that a gateway or a worker may count on. In a standalone process, each gets a part of the whole. */
@Singleton
public final class HeapBudget {
    private final long bytes;

    HeapBudget(@ConfigProperty(name = "ninefold.heap-parts", defaultValue = "1") int parts) {
        bytes = Runtime.getRuntime().maxMemory() / parts;
    }

    public long bytes() {
        return bytes;
    }
}
