package dev.ninefold.explain;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;

/**
 * Something that a player did and that breaks a rule or leaves the game no solution.
 *
 * @param candidate the digit that was written, or the one that was removed
 * @param sentences the words as parts; the methods of the same names write them out
 */
public record Mistake(Kind kind, Candidate candidate, Sentences sentences) {
    /** What was done. */
    public enum Kind {
        WRONG_ENTRY,
        REMOVED_CANDIDATE
    }

    /** The words of a mistake, with their cells and digits still apart. */
    public record Sentences(Sentence text, Sentence cue) {}

    /** What is wrong, and how to put it right. */
    public String text() {
        return sentences.text().toString();
    }

    /** Says where the mistake is, and names no digit. */
    public String cue() {
        return sentences.cue().toString();
    }
}
