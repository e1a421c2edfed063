package dev.ninefold.formats.book;

import java.io.IOException;

/** An output that is held until it is whole cannot take what it was given. Nothing of it has been written. */
public final class OutputRefusedException extends IOException {

    private static final long serialVersionUID = 1;

    public OutputRefusedException(String message) {
        super(message);
    }
}
