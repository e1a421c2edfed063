package dev.ninefold.formats.internal.read.input;

import java.io.IOException;

/**
 * A whole input cannot be used. {@code PuzzleReader} passes its message on in the public {@code
 * UnreadableInputException}, so that no internal package depends on the public one.
 */
public final class RefusedInputException extends IOException {
    private static final long serialVersionUID = 1;

    public RefusedInputException(String message) {
        super(message);
    }
}
