package dev.ninefold.explain.internal.path;

import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a step must branch, tries several of the easiest and sees how far each lets a player go on. */
final class BranchingChoice {

    private static final int TRIED = 16;

    /** How much harder than the easiest step the chosen one may be rated. */
    private static final int TENTHS_HARDER = 3;

    /** Every step that does not branch is rated up to this. */
    private static final Rating FOLLOWED = Technique.DEATH_BLOSSOM.baseRating();

    /** For one puzzle. One that needs more is far beyond a player anyway, and takes its easiest steps from there on. */
    private static final long MOST_STEPS = 20_000_000;

    private final Budget budget;
    private @Nullable Reasoner follower;
    private final Map<Technique, Reasoner> listers = new EnumMap<>(Technique.class);

    BranchingChoice(Budget budget) {
        this.budget = new Budget(Math.min(MOST_STEPS, budget.maxSteps()), budget.cancellation());
    }

    void renewBudget() {
        follower = null;
        listers.clear();
    }

    /** The step that leaves the fewest candidates; among equals, the easiest. Nested chains take too long to list. */
    Step mostUseful(Step easiest, Position position) {
        if (easiest.technique() == Technique.NESTED_FORCING_CHAIN || (follower != null && follower.isExhausted())) {
            return easiest;
        }
        Step best = easiest;
        int fewest = candidatesAfter(easiest, position);
        Iterator<Step> alternatives = fewest == 0 ? Collections.emptyIterator() : alternativesTo(easiest, position);
        while (fewest > 0 && alternatives.hasNext()) {
            Step step = alternatives.next();
            int left = candidatesAfter(step, position);
            if (left < fewest) {
                best = step;
                fewest = left;
            }
        }
        return best;
    }

    private Iterator<Step> alternativesTo(Step easiest, Position position) {
        Reasoner lister = listers.computeIfAbsent(
                easiest.technique(),
                technique -> new Reasoner(Order.TEACHING, StepChooser.asEasyAs(technique), budget));
        List<Step> steps = new ArrayList<>();
        lister.all(position, new Rating(easiest.rating().tenths() + TENTHS_HARDER), step -> {
            steps.add(step);
            steps.sort(Comparator.comparing(Step::rating));
            if (steps.size() > TRIED) {
                steps.removeLast();
            }
        });
        Set<List<Candidate>> known = new HashSet<>(Set.of(easiest.eliminations()));
        return steps.stream()
                .map(step -> StepChooser.restated(step, position))
                .filter(step -> step.eliminations().isEmpty() || known.add(step.eliminations()))
                .iterator();
    }

    private int candidatesAfter(Step step, Position before) {
        if (follower == null) {
            follower = new Reasoner(Order.TEACHING, budget);
        }
        Position position = before.copy();
        position.apply(step);
        while (position.blanks() > 0) {
            if (follower.advance(position, FOLLOWED).isEmpty()) {
                break;
            }
        }
        return position.candidateCount();
    }
}
