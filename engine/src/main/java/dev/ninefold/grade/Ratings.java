package dev.ninefold.grade;

import dev.ninefold.logic.Rating;

/** The part of a {@link Grade.Rated} that Sudoku Explainer prints. */
public record Ratings(Rating rating, Rating pearl, Rating diamond) {

    public Level level() {
        return Level.of(rating);
    }
}
