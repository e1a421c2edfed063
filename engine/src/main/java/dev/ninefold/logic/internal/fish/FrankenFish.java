package dev.ninefold.logic.internal.fish;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Sentence;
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
 * A {@link FinnedFish}, or one without fins, that has a box among its bases or its covers. The digit stands once in
 * each of n bases. Unless a fin holds it, those n places use up n covers. A place in two bases counts as a fin, and a
 * place in two covers is itself a target.
 */
public record FrankenFish(Technique technique) implements TechniqueDefinition {

    @Override
    public Finder newFinder(LayoutTables tables) {
        return new FrankenFishSearch(tables);
    }

    private static List<House> bases(Step step) {
        List<House> houses = step.pattern().houses();
        return houses.subList(0, houses.size() / 2);
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        return premises.ofPlaces(bases(step), step.pattern().digits());
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        List<House> houses = step.pattern().houses();
        List<House> bases = bases(step);
        Sentence digit = words.digit(step.pattern().digits().getFirst());
        Sentence covers = words.houses(houses.subList(bases.size(), houses.size()));
        Sentence fish = format("{0}s of {1} can only be in {2}, one in each", digit, words.houses(bases), covers);
        boolean inBases = Wording.cellsOf(step.eliminations()).stream()
                .anyMatch(step.pattern().cells()::contains);
        Sentence targets =
                format(inBases ? "any other cell of those, or a cell in two of them," : "any other cell of those");
        List<List<Integer>> fins = step.pattern().groups();
        boolean one = !fins.isEmpty() && fins.getFirst().size() == 1;
        Sentence text = fins.isEmpty()
                ? format("The {}. So {} cannot be {}.", fish, targets, digit)
                : format(
                        "Unless {0} is {1}, the {2}. So {3} that sees {4} cannot be {1}.",
                        format(one ? "the fin {}" : "one of the fins {}", words.cells(fins.getFirst())),
                        digit,
                        fish,
                        targets,
                        format(one ? "the fin" : "every fin"));
        return Explanation.of(text).pointingAt(bases);
    }

    @Override
    public String idea() {
        return "the places of a digit in some lines and boxes lie in just as many other lines and boxes";
    }

    @Override
    public String name() {
        return "Franken fish";
    }
}
