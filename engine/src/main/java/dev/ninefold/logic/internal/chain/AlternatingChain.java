package dev.ninefold.logic.internal.chain;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.EurekaNotation;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.RuleEffects;
import dev.ninefold.logic.internal.definition.SingleChain;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
        Sentence ending =
                ending(chain.assumption().candidate(), chain.conclusion().candidate(), step, words);
        return Explanation.of(format("{}. {}", SingleChain.follow(chain, words), ending))
                .withEureka(new EurekaNotation(step, words).ofSingleChain());
    }

    /** " If r1c1 is 5, the cage at r1c1 leaves r1c2 only 3.", for each end that reaches a target through a rule. */
    private static Sentence throughRules(Set<Candidate> ends, Step step, Wording words) {
        Sentence text = Sentence.EMPTY;
        for (Candidate end : step.pattern().rules().isEmpty() ? Set.<Candidate>of() : ends) {
            List<Sentence> effects =
                    RuleEffects.of(end, step.eliminations(), step.pattern().rules(), words);
            text = effects.isEmpty() ? text : format("{} If {}, {}.", text, words.is(end), list(effects, "and"));
        }
        return text;
    }

    private static Sentence ending(Candidate first, Candidate last, Step step, Wording words) {
        Sentence byRules = throughRules(new LinkedHashSet<>(List.of(first, last)), step, words);
        if (!byRules.isEmpty()) {
            return first.equals(last)
                    ? format("So {} after all.{}", words.is(first), byRules)
                    : format(
                            "So {} or {}.{} A candidate that both would rule out must go.",
                            words.is(first),
                            words.is(last),
                            byRules);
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
