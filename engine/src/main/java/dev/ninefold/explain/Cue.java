package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import java.util.List;

/**
 * Where to turn and with what technique. No part of it names a digit.
 *
 * @param title the technique as a heading: "XY-wing"
 * @param text the step in a walkthrough
 * @param where the first stage of a graded hint
 * @param how the second stage
 * @param cells those of the pattern
 * @param filled the cells that get a digit
 * @param narrowed the cells that lose candidates
 */
public record Cue(
        Technique technique,
        Rating rating,
        String title,
        String text,
        String where,
        String how,
        List<Integer> cells,
        List<House> houses,
        List<Integer> filled,
        List<Integer> narrowed) {
    public Cue {
        cells = List.copyOf(cells);
        houses = List.copyOf(houses);
        filled = List.copyOf(filled);
        narrowed = List.copyOf(narrowed);
    }
}
