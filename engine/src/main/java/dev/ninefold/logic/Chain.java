package dev.ninefold.logic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows from one assumption. Each link rests on the assumption or on earlier links, and the last one reaches the
 * conclusion. A chain has no links when its assumption is its conclusion.
 */
public record Chain(Fact assumption, List<Link> links) {
    public Chain {
        links = List.copyOf(links);
    }

    /** The effect of the last link, or the assumption if there is none. */
    public Fact conclusion() {
        return links.isEmpty() ? assumption : links.getLast().effect();
    }

    /**
     * That a candidate is true (on) or false (off). Several candidates are on if each digit among them stands in one of
     * its cells or, where they share one cell, if any is true.
     */
    public record Fact(List<Candidate> candidates, boolean on) {

        public Fact {
            candidates = List.copyOf(candidates);
        }

        public Fact(Candidate candidate, boolean on) {
            this(List.of(candidate), on);
        }

        /** The first of its candidates. Only chains with groups or almost locked sets have more. */
        public Candidate candidate() {
            return candidates.getFirst();
        }

        public boolean isSingle() {
            return candidates.size() == 1;
        }
    }

    /** Why a link holds. */
    public enum Reason {
        /** A cell holds exactly one digit. */
        CELL,
        /** A digit stands exactly once in a house. */
        HOUSE,
        /** Some cells lack only one of their digits. They are the next of the {@link Step.Pattern#groups}. */
        ALMOST_LOCKED_SET,
        LOCKED_CANDIDATES,
        HIDDEN_PAIR,
        NAKED_PAIR,
        X_WING,
        /** One of the puzzle's rules, or a sum of houses that follows from its cages. */
        RULE,
        /** Other chains, which hold once the causes do. */
        NESTED
    }

    /**
     * One implication: the causes together force the effect.
     *
     * @param nested the chains that prove a {@link Reason#NESTED} link; otherwise empty
     * @param rule what makes a {@link Reason#RULE} link hold; otherwise null
     */
    public record Link(
            List<Fact> causes,
            Fact effect,
            Reason reason,
            List<Chain> nested,
            @Nullable RuleUse rule) {
        public Link {
            causes = List.copyOf(causes);
            nested = List.copyOf(nested);
        }

        /** A link that needs no rule. */
        public Link(List<Fact> causes, Fact effect, Reason reason, List<Chain> nested) {
            this(causes, effect, reason, nested, null);
        }
    }
}
