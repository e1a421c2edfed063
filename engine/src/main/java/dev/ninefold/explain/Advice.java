package dev.ninefold.explain;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import java.util.List;

/**
 * A step in words, and what to draw for it.
 *
 * @param sentences the words as parts; the methods of the same names write them out
 * @param candidates those that make up the pattern
 * @param links those of the chains, without the ones nested in them
 * @param cleared the candidates that a placement takes from its peers
 */
public record Advice(
        Step step,
        Cue cue,
        Sentences sentences,
        List<Candidate> candidates,
        List<Link> links,
        List<Candidate> cleared) {
    public Advice {
        candidates = List.copyOf(candidates);
        links = List.copyOf(links);
        cleared = List.copyOf(cleared);
    }

    /** The words of an advice, with their cells, houses and digits still apart. */
    public record Sentences(Sentence text, Sentence what, List<Sentence> proof, Sentence eureka) {
        public Sentences {
            proof = List.copyOf(proof);
        }
    }

    /**
     * An arrow. Along a strong link a false candidate makes the next true; along a weak one the next is ruled out. An
     * end may be a group of candidates, which is true if any of them is.
     */
    public record Link(List<Candidate> fromGroup, List<Candidate> toGroup, boolean strong) {

        public Link {
            fromGroup = List.copyOf(fromGroup);
            toGroup = List.copyOf(toGroup);
        }

        /** The candidate at its start, or the first of them. */
        public Candidate from() {
            return fromGroup.getFirst();
        }

        /** The candidate at its end, or the first of them. */
        public Candidate to() {
            return toGroup.getFirst();
        }
    }

    /** The argument and its conclusion. */
    public String text() {
        return sentences.text().toString();
    }

    /** The conclusion alone, which is the last stage of a graded hint. */
    public String what() {
        return sentences.what().toString();
    }

    /** For an argument too large for its text, one deduction a line, indented by two spaces a level. */
    public List<String> proof() {
        return sentences.proof().stream().map(Sentence::toString).toList();
    }

    /** The chains in Eureka notation; empty if there are none. */
    public String eureka() {
        return sentences.eureka().toString();
    }
}
