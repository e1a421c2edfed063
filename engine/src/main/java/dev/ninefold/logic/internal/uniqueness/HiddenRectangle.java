package dev.ninefold.logic.internal.uniqueness;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.internal.DigitMasks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.definition.Explanation;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.definition.TechniqueDefinition;
import dev.ninefold.logic.internal.definition.Wording;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.List;
import java.util.stream.Stream;

/**
 * A unique rectangle in which one corner has only the two digits. If one of them is confined to the rectangle on both
 * sides that meet in the opposite corner, that corner cannot hold the other.
 */
public record HiddenRectangle(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return RectangleSearch.hidden(tables);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        Step.Pattern pattern = step.pattern();
        int lost = step.eliminations().getFirst().digit();
        List<Integer> confined =
                pattern.digits().stream().filter(digit -> digit != lost).toList();
        return Stream.concat(
                premises.ofCells(pattern.cells().subList(0, 1)), premises.ofPlaces(pattern.houses(), confined));
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<Integer> corners = step.pattern().cells();
        int lost = Wording.digitsOf(step.eliminations());
        return Explanation.of(format(
                "{0} If {1} were {2}, the {3}s of {4} would have to be in {5}, and {6} would be {2}: the very "
                        + "pattern to avoid.",
                new DeadlyPattern(step, words).swap(),
                words.cell(corners.get(2)),
                words.digits(lost),
                words.digits(DigitMasks.of(step.pattern().digits()) & ~lost),
                words.houses(step.pattern().houses()),
                words.cells(List.of(corners.get(1), corners.get(3))),
                words.cell(corners.getFirst())));
    }

    @Override
    public String idea() {
        return "one candidate would force two digits into all four corners, and give the puzzle two solutions";
    }
}
