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

    /** That a candidate is true (on) or false (off). */
    public record Fact(Candidate candidate, boolean on) {}

    /** Why a link holds. */
    public enum Reason {
        /** A cell holds exactly one digit. */
        CELL,
        /** A digit stands exactly once in a house. */
        HOUSE,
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
