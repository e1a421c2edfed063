package dev.ninefold.cli.terminal;

/** The exit statuses of the command line. */
public final class ExitStatus {
    /** Every result was written, and each is a proper answer. */
    public static final int ALL_PROPER = 0;

    /** Every result was written, but some puzzle had no proper answer, or an order fell short. */
    public static final int SOME_IMPROPER = 1;

    /** The command could not run to its end. */
    public static final int FAILED = 2;

    private ExitStatus() {}
}
