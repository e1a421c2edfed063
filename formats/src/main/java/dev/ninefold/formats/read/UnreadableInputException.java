package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.read.input.RefusedInputException;
import java.io.IOException;

/** A whole input cannot be used. One damaged puzzle is never this: it becomes an entry of its own. */
public final class UnreadableInputException extends IOException {
    private static final long serialVersionUID = 1;

    public UnreadableInputException(String message) {
        super(message);
    }

    UnreadableInputException(RefusedInputException refusal) {
        super(refusal.getMessage());
        setStackTrace(refusal.getStackTrace());
    }
}
