package dev.ninefold.messaging.process;

import org.jboss.logging.MDC;

/** Names a job in the log lines of the current thread, through {@code %X{job}} in the log's format. */
public final class JobLogContext {
    private static final String KEY = "job";

    private JobLogContext() {}

    /** The id may come from a record, so only what an id can hold is kept of it. */
    public static void enter(String id) {
        MDC.put(KEY, " job=" + id.replaceAll("\\W", ""));
    }

    public static void leave() {
        MDC.remove(KEY);
    }
}
