package dev.ninefold.explain;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import java.util.List;

/**
 * A step, told and ready to draw.
 *
 * @param text the argument and its conclusion
 * @param what the conclusion alone, which is the last stage of a graded hint
 * @param proof for an argument too large for its text, one deduction a line, indented by two spaces a level
 * @param eureka the chains in Eureka notation; empty if there are none
 * @param candidates those that make up the pattern
 * @param links those of the chains, without the ones nested in them
 * @param cleared the candidates that a placement takes from its peers
 */
public record Advice(
        Step step,
        Cue cue,
        String text,
        String what,
        List<String> proof,
        String eureka,
        List<Candidate> candidates,
        List<Link> links,
        List<Candidate> cleared) {
    public Advice {
        proof = List.copyOf(proof);
        candidates = List.copyOf(candidates);
        links = List.copyOf(links);
        cleared = List.copyOf(cleared);
    }

    /** An arrow. Along a strong link a false candidate makes the next true; along a weak one the next is ruled out. */
    public record Link(Candidate from, Candidate to, boolean strong) {}
}
