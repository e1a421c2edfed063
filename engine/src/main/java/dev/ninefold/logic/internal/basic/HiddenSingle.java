package dev.ninefold.logic.internal.basic;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.House;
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
import java.util.List;
import java.util.stream.Stream;

/** A digit that has only one place in a house goes there. */
public record HiddenSingle(Technique technique) implements TechniqueDefinition, Finder {
    /** The ratings in tenths: one in a box is easier to see. */
    private static final int IN_A_BOX = 12;

    private static final int IN_A_LINE = 15;

    @Override
    public Finder newFinder(LayoutTables tables) {
        return this;
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        int[] hiddenSingles = state.hiddenSingles;
        for (int house = 0; house < hiddenSingles.length; house++) {
            for (int digits = hiddenSingles[house]; digits != 0; digits &= digits - 1) {
                int digit = Bits.lowest(digits);
                out.newStep().single(state.firstPlace(house, digit), digit).house(house);
                if (out.report(technique, house < state.tables.boxCount ? IN_A_BOX : IN_A_LINE)) {
                    return;
                }
            }
        }
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(step.pattern().houses(), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<House> houses = step.pattern().houses();
        return Explanation.of(format("The {}", words.onlyPlace(step.placements().getFirst(), houses.getFirst())))
                .pointingAt(houses)
                .with(Explanation.Trait.STATES_CONCLUSION);
    }

    @Override
    public String idea() {
        return "one of the missing digits fits in only one cell";
    }
}
