package dev.ninefold.jobs.option;

/** An option is unknown, has a bad value or asks for the impossible. The message is a sentence for the user. */
public final class OptionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public OptionException(String message) {
        super(message);
    }
}
