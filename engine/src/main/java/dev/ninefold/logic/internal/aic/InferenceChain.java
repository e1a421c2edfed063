package dev.ninefold.logic.internal.aic;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.ChainWording;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.stream.Stream;

/**
 * An alternating inference chain, open or closed into a loop, whose strong links are any of the {@link StrongLinks}. An
 * ALS-XY-wing is one through three almost locked sets, and an ALS chain one through more.
 */
public record InferenceChain(Technique technique) implements TechniqueDefinition {

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new InferenceChainSearch(tables);
    }

    @Override
    public Technique foundWith() {
        return Technique.AIC;
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofChains(step);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        boolean loop = !step.pattern().chains().getFirst().conclusion().on();
        return (loop ? ChainWording.ofLoop(step, words) : ChainWording.ofOpenChain(step, words))
                .with(Explanation.Trait.USES_EVERY_CANDIDATE);
    }

    @Override
    public String idea() {
        return technique == Technique.AIC
                ? ChainWording.IDEA
                : "sets of cells each have one digit too many, and what one of them holds the next must go without";
    }

    @Override
    public String name() {
        return switch (technique) {
            case ALS_XY_WING -> "ALS-XY-wing";
            case ALS_CHAIN -> "ALS chain";
            default -> "alternating inference chain";
        };
    }
}
