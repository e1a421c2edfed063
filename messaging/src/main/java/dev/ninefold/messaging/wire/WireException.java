package dev.ninefold.messaging.wire;

import java.io.IOException;

/** A record cannot be read. */
public final class WireException extends IOException {
    private static final long serialVersionUID = 1;

    private final boolean newer;

    WireException(String message, boolean newer) {
        super(message);
        this.newer = newer;
    }

    /** Whether a later Ninefold wrote it, as opposed to its being garbage. */
    public boolean isNewer() {
        return newer;
    }
}
