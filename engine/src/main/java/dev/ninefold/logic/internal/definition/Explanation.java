package dev.ninefold.logic.internal.definition;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a technique says about one of its steps.
 *
 * @param text why the step holds
 * @param proof one deduction a line, where the text can only sum the argument up
 * @param eureka the chains in Eureka notation, or empty
 * @param houses those that a hint points at; empty if it should name the pattern's cells
 */
public record Explanation(Sentence text, List<Sentence> proof, Sentence eureka, List<House> houses, Set<Trait> traits) {
    /** The ways in which a step may be shown otherwise than usual. */
    public enum Trait {
        /** The text says what to do, so no "Place 5 in r1c1." follows it. */
        STATES_CONCLUSION,
        /** Every candidate of the pattern's cells takes part or, if it has chains, of its groups. */
        USES_EVERY_CANDIDATE,
        /** A hint points at the step's first rule, and not at houses or cells. */
        LIES_ON_ITS_RULE
    }

    public static Explanation of(Sentence text) {
        return new Explanation(text, List.of(), Sentence.EMPTY, List.of(), Set.of());
    }

    public Explanation withProof(List<Sentence> lines) {
        return new Explanation(text, lines, eureka, houses, traits);
    }

    public Explanation withEureka(Sentence notation) {
        return new Explanation(text, proof, notation, houses, traits);
    }

    public Explanation pointingAt(List<House> where) {
        return new Explanation(text, proof, eureka, where, traits);
    }

    public Explanation with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new Explanation(text, proof, eureka, houses, more);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
