package dev.ninefold.textbook;

import dev.ninefold.grid.Grid;
import java.util.Optional;

/** Where a search for one solution ended. */
record Finding(Optional<Grid> solution, long guesses, boolean gaveUp, boolean outOfMemory) {
    Finding(Optional<Grid> solution, long guesses) {
        this(solution, guesses, false, false);
    }

    static Finding gaveUp(long guesses) {
        return new Finding(Optional.empty(), guesses, true, false);
    }

    static Finding outOfMemory(long guesses) {
        return new Finding(Optional.empty(), guesses, true, true);
    }
}
