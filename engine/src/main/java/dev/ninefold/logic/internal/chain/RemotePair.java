package dev.ninefold.logic.internal.chain;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.logic.Candidate;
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

/** An {@link AlternatingChain} through cells that all have the same two candidates, so that its ends hold both. */
public record RemotePair(Technique technique) implements TechniqueDefinition {
    /** Two such cells are a naked pair. */
    private static final int FEWEST_CELLS = 4;

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new AlternatingChainSearch(tables, technique, FEWEST_CELLS);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofChains(step);
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<Integer> cells = Wording.cellsOf(SingleChain.path(step));
        return Explanation.of(format(
                        "Each of {} is {} and sees the next, so the digits alternate. The two ends differ, and a cell "
                                + "that sees both can be neither digit.",
                        words.cells(cells),
                        words.digits(words.union(cells), "or")))
                .withEureka(new EurekaNotation(step, words).ofSingleChain());
    }

    @Override
    public String idea() {
        return "cells with the same two candidates form a path, along which the digits alternate";
    }
}
