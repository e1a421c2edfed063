package dev.ninefold.logic.internal.basic;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.stream.Stream;

/**
 * A cell that has only one candidate takes it. As a rule single, it is a cell that a drawn rule narrows. A player keeps
 * pencil marks there, and so sees it sooner.
 */
public record NakedSingle(Technique technique) implements TechniqueDefinition, Finder {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return this;
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        int[] candidates = state.candidates;
        for (int cell = 0; cell < candidates.length; cell++) {
            if (Integer.bitCount(candidates[cell]) == 1
                    && (!technique.needsRules() || state.tables.rules().isOnListedRule(cell))) {
                out.newStep().single(cell, Bits.lowest(candidates[cell]));
                if (out.report(technique)) {
                    return;
                }
            }
        }
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofCells(step.pattern().cells());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        Candidate placed = step.placements().getFirst();
        return Explanation.of(format(
                        "The only candidate left in {} is {}.", words.cell(placed.cell()), words.digit(placed.digit())))
                .with(Explanation.Trait.STATES_CONCLUSION);
    }

    @Override
    public String idea() {
        return "one cell has only one candidate left";
    }

    @Override
    public String name() {
        return technique.needsRules() ? "single under a rule" : TechniqueDefinition.super.name();
    }
}
