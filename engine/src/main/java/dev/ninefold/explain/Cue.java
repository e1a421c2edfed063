package dev.ninefold.explain;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Technique;
import java.util.List;

/**
 * Where a player should look for a step, and with what technique. No part of it names a digit of the solution.
 *
 * @param title the technique as a heading: "XY-wing"
 * @param sentences the words as parts; the methods of the same names write them out
 * @param cells those of the pattern
 * @param rules those of the puzzle that the step uses, as {@link RuleUse#texts()} gives them
 * @param filled the cells that get a digit
 * @param narrowed the cells that lose candidates
 */
public record Cue(
        Technique technique,
        Rating rating,
        String title,
        Sentences sentences,
        List<Integer> cells,
        List<House> houses,
        List<String> rules,
        List<Integer> filled,
        List<Integer> narrowed) {
    public Cue {
        cells = List.copyOf(cells);
        houses = List.copyOf(houses);
        rules = List.copyOf(rules);
        filled = List.copyOf(filled);
        narrowed = List.copyOf(narrowed);
    }

    /** The words of a cue, with their cells and houses still apart. */
    public record Sentences(Sentence text, Sentence where, Sentence how) {}

    /** The step in a walkthrough. */
    public String text() {
        return sentences.text().toString();
    }

    /** The first stage of a graded hint. */
    public String where() {
        return sentences.where().toString();
    }

    /** The second stage of a graded hint. */
    public String how() {
        return sentences.how().toString();
    }
}
