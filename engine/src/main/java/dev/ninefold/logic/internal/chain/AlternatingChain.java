package dev.ninefold.logic.internal.chain;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.RuleUse;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.EurekaNotation;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.SingleChain;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * A chain of strong and weak links in turn, one of whose two ends is true. Teaching seeks these from end to end, with
 * an {@link AlternatingChainSearch}. The scale calls them forcing chains, and seeks them together with its cycles.
 */
public record AlternatingChain(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return technique.isIn(Order.SCALE)
                ? new SimpleChainSearch(tables)
                : new AlternatingChainSearch(tables, technique, technique == Technique.XY_CHAIN ? 3 : 2);
    }

    @Override
    public Technique foundWith() {
        return technique.isIn(Order.SCALE) ? Technique.X_CYCLE : technique;
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofChains(step);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Chain chain = SingleChain.core(step);
        List<RuleUse> beyondTheEnds = rulesAtTheEnds(step, chain, words);
        Sentence ending =
                ending(chain.assumption().candidate(), chain.conclusion().candidate(), beyondTheEnds, words);
        return Explanation.of(format("{}. {}", SingleChain.follow(chain, words), ending))
                .withEureka(new EurekaNotation(step, words).ofSingleChain());
    }

    /** The rules through which the chain's ends may reach what they remove, if they do not simply see it. */
    private static List<RuleUse> rulesAtTheEnds(Step step, Chain chain, Wording words) {
        List<Candidate> ends =
                List.of(chain.assumption().candidate(), chain.conclusion().candidate());
        return step.pattern().rules().stream()
                .filter(rule -> step.eliminations().stream()
                        .anyMatch(gone -> ends.stream()
                                .anyMatch(end -> !StepPremises.conflict(end, gone, words.layout())
                                        && rule.cells().containsAll(List.of(end.cell(), gone.cell())))))
                .toList();
    }

    private static Sentence ending(Candidate first, Candidate last, List<RuleUse> rules, Wording words) {
        if (!rules.isEmpty()) {
            return format(
                    "So {}, and a candidate that cannot be true either way, given {}, must go.",
                    first.equals(last) ? words.is(first) : format("{} or {}", words.is(first), words.is(last)),
                    words.rules(rules));
        }
        if (first.equals(last)) {
            return format("So {} after all.", words.is(first));
        }
        return first.digit() == last.digit()
                ? format(
                        "So {0} is {1}, and a cell that sees both cannot be {1}.",
                        words.cells(List.of(first.cell(), last.cell()), "or"), words.digit(first.digit()))
                : format(
                        "So {} or {}, and a candidate that both would rule out must go.",
                        words.is(first),
                        words.is(last));
    }

    @Override
    public String idea() {
        return "suppose that a candidate is false, and follow what is forced until another is true";
    }

    @Override
    public String name() {
        return technique == Technique.AIC ? "alternating inference chain" : TechniqueDefinition.super.name();
    }
}
