package dev.ninefold.logic.internal.rule;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.basic.NakedSingle;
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

/** A naked single in a cell that a rule is drawn over. A player keeps pencil marks there, so it is easy to see. */
public record RuleSingle(Technique technique) implements TechniqueDefinition, Finder {

    @Override
    public Finder newFinder(LayoutTables tables) {
        return this;
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        int[] candidates = state.candidates;
        for (int cell = 0; cell < candidates.length; cell++) {
            if (Integer.bitCount(candidates[cell]) == 1 && state.tables.rules().isOnListedRule(cell)) {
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
        return new NakedSingle(technique).explain(step, words);
    }

    @Override
    public String idea() {
        return "one cell under a rule has only one candidate left";
    }

    @Override
    public String name() {
        return "single under a rule";
    }
}
