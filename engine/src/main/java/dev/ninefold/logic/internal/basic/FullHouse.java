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

/** The last blank cell of a house takes the digit that the house lacks. */
public record FullHouse(Technique technique) implements TechniqueDefinition, Finder {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return this;
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        int[] blank = state.blank;
        for (int house = 0; house < blank.length; house++) {
            if (Integer.bitCount(blank[house]) == 1 && state.hiddenSingles[house] != 0) {
                int digit = Bits.lowest(state.hiddenSingles[house]);
                out.newStep().single(state.firstPlace(house, digit), digit).house(house);
                if (out.report(technique)) {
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
        Candidate placed = step.placements().getFirst();
        List<House> houses = step.pattern().houses();
        return Explanation.of(format(
                        "The last empty cell of {} is {}, so it takes the missing {}.",
                        houses.getFirst().phrase(),
                        words.cell(placed.cell()),
                        words.digit(placed.digit())))
                .pointingAt(houses)
                .with(Explanation.Trait.STATES_CONCLUSION);
    }

    @Override
    public String idea() {
        return "only one cell is still empty";
    }
}
