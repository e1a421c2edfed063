package dev.ninefold.logic.internal.chain;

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
        return ChainWording.ofLoop(step, words);
    }

    @Override
    public String idea() {
        return "follow what a candidate forces until the chain closes into a loop";
    }
}
