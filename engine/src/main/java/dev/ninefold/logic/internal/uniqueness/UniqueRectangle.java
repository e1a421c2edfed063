package dev.ninefold.logic.internal.uniqueness;

import static dev.ninefold.grid.internal.SentenceTemplates.format;

import dev.ninefold.grid.Sentence;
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
import java.util.Set;
import java.util.stream.Stream;

/**
 * Unique rectangles and unique loops: cells that must not be left with only the same two digits. {@link
 * RectangleSearch} and {@link UniqueLoopSearch} describe the types.
 */
public record UniqueRectangle(Technique technique) implements TechniqueDefinition {
    @Override
    public Finder newFinder(LayoutTables tables) {
        return RectangleSearch.withLoops(tables);
    }

    @Override
    public Technique foundWith() {
        return Technique.UNIQUE_RECTANGLE;
    }

    @Override
    public Stream<Candidate> premises(Step step, StepPremises premises) {
        Step.Pattern pattern = step.pattern();
        if (Set.of(2, 3, 5).contains(pattern.type())) {
            return premises.ofCells(pattern.cells());
        }
        int pair = DigitMasks.of(pattern.digits());
        int lost = step.eliminations().getFirst().digit();
        List<Integer> floor = pattern.cells().stream()
                .filter(cell -> (premises.position().candidates(cell) & ~pair) == 0)
                .toList();
        List<Integer> confined = pattern.digits().stream()
                .filter(digit -> (digit == lost) == (pattern.type() == 6))
                .toList();
        return Stream.concat(premises.ofCells(floor), premises.ofPlaces(pattern.houses(), confined));
    }

    @Override
    public Explanation explain(Step step, Wording words) {
        DeadlyPattern deadly = new DeadlyPattern(step, words);
        Step.Pattern pattern = step.pattern();
        int pair = DigitMasks.of(pattern.digits());
        int lost = Wording.digitsOf(step.eliminations());
        List<Integer> roof = deadly.cells().stream()
                .filter(cell -> (words.position().candidates(cell) & ~pair) != 0)
                .toList();
        int extras = words.union(roof) & ~pair;
        Sentence anyRoof = words.cells(roof, "or");
        Sentence gone = words.digits(lost, "or");
        Sentence kept = words.digits(pair & ~lost);
        Sentence wayOut = switch (pattern.type()) {
            case 1 -> format("Only {} has another candidate, so it must take one.", words.cells(roof));
            case 3 -> format("So {} is {}. {}", anyRoof, words.digits(extras, "or"), deadly.subsetWith(extras));
            case 4 ->
                format(
                        "The {} of {} is in {}, so the other of those two cannot be {}.",
                        kept,
                        pattern.houses().getFirst().phrase(),
                        anyRoof,
                        gone);
            case 6 ->
                format(
                        "The {0}s of {1} are in these cells. So if {2} were {0}, both would be, and the other two "
                                + "would be {3}: the very pattern to avoid.",
                        gone, words.houses(pattern.houses()), anyRoof, kept);
            default -> deadly.oneHolds(roof, gone);
        };
        return deadly.explanation(format("{} {}", deadly.swap(), wayOut));
    }

    @Override
    public String idea() {
        return "these cells cannot all be left with the same two digits, or the puzzle would have two solutions";
    }
}
