package dev.ninefold.logic.internal.chain;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Order;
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
 * A chain of strong and weak links in turn, one of whose two ends is true. X-chains and XY-chains are sought from end
 * to end, with an {@link AlternatingChainSearch}. The scale calls them forcing chains, and seeks them together with its
 * cycles.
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
        return ChainWording.ofOpenChain(step, words);
    }

    @Override
    public String idea() {
        return ChainWording.IDEA;
    }
}
