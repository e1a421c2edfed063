package dev.ninefold.logic.internal.chain;

import static dev.ninefold.grid.internal.SentenceTemplates.format;
import static dev.ninefold.grid.internal.SentenceTemplates.list;

import dev.ninefold.grid.Sentence;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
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
import java.util.stream.Stream;

/** An alternating chain that closes into a loop, and so holds in both directions: see {@link CycleSearch}. */
public record Cycle(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return new SimpleChainSearch(tables);
    }

    @Override
    public Technique foundWith() {
        return Technique.X_CYCLE;
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofChains(step);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Chain loop = SingleChain.core(step);
        return Explanation.of(format(
                        "{}, which again means that {}. The loop holds backwards too, so either {}, or {}. A candidate "
                                + "that both cases would rule out must go.",
                        SingleChain.follow(loop, words),
                        words.fact(loop.assumption()),
                        side(loop, true, words),
                        side(loop, false, words)))
                .withEureka(new EurekaNotation(step, words).ofLoop());
    }

    /** The candidates that are true together when the loop is read in one direction. */
    private static Sentence side(Chain loop, boolean on, Wording words) {
        return list(
                SingleChain.facts(loop).stream()
                        .filter(fact -> fact.on() == on)
                        .map(fact -> words.is(fact.candidate()))
                        .toList(),
                "and");
    }

    @Override
    public String idea() {
        return "follow what a candidate forces until the chain closes into a loop";
    }
}
