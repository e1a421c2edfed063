package dev.ninefold.messaging.process;

/** Ends a process that cannot start with one line on standard error. An exception would add a long stack trace. */
public final class StartupFailure {
    private static final int EXIT_STATUS = 2;

    private StartupFailure() {}

    /** Never returns. */
    public static void halt(String reason) {
        System.err.println("ninefold: " + reason);
        // System.exit would deadlock: its shutdown hooks wait for the start-up that has called this.
        Runtime.getRuntime().halt(EXIT_STATUS);
    }
}
