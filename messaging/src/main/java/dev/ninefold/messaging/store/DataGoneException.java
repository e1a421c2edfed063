package dev.ninefold.messaging.store;

import java.io.IOException;

/** A record of a job is not where its index says. Trying again will not help. */
public final class DataGoneException extends IOException {
    private static final long serialVersionUID = 1;

    public DataGoneException() {
        super("Kafka no longer holds this job's data");
    }
}
