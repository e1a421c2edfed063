package dev.ninefold.textbook;

import dev.ninefold.grid.Grid;
import java.util.Optional;

/** Where a search for one solution ended. */
record SearchResult(Optional<Grid> solution, long guesses, boolean gaveUp, boolean outOfMemory) {
    SearchResult(Optional<Grid> solution, long guesses) {
        this(solution, guesses, false, false);
    }

    static SearchResult gaveUp(long guesses) {
        return new SearchResult(Optional.empty(), guesses, true, false);
    }

    static SearchResult outOfMemory(long guesses) {
        return new SearchResult(Optional.empty(), guesses, true, true);
    }
}
