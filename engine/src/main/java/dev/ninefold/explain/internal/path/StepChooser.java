package dev.ninefold.explain.internal.path;

import dev.ninefold.explain.Lesson.Obstacle;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.TechniqueRegistry;
import dev.ninefold.solve.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next step for a player, so that hints, explanations and trainer positions agree. It keeps working memory
 * between calls.
 */
public final class StepChooser {

    /** From here on, a technique branches, and proves nearly everything in a position that has an easier step. */
    public static final Rating LAST_RESORT = Technique.NISHIO.baseRating();

    /** Up to here, the scale's steps all place a digit, and need no pencil marks. */
    private static final Rating WITHOUT_MARKS = Level.MEDIUM.highest();

    private static final List<Technique> TEACHING = Order.TEACHING.techniques();

    private static final List<Technique> PLACING = Order.SCALE.techniques().stream()
            .filter(each -> !each.baseRating().isAbove(WITHOUT_MARKS))
            .toList();

    public static final List<Technique> WITH_DIRECT_FORMS = Stream.concat(PLACING.stream(), TEACHING.stream())
            .distinct()
            .sorted()
            .toList();

    private final Budget budget;
    private final Reasoner scale;
    private final BranchingChoice branching;

    /** With the direct forms, and without them. A hint needs only one. */
    private final Map<Boolean, Reasoner> reasoners = new HashMap<>();

    private boolean direct;
    private boolean rules;

    public StepChooser(Budget budget) {
        this.budget = budget;
        scale = new Reasoner(Order.SCALE, PLACING, new Budget(Long.MAX_VALUE, budget.cancellation()));
        branching = new BranchingChoice(budget);
    }

    /**
     * Starts on a puzzle with one solution. One that is rated up to {@code medium} is taught with the direct forms that
     * it is rated by, since their plain forms belong to the next level.
     */
    public void begin(Grid puzzle) {
        rules = puzzle.layout().hasRules();
        direct = !rules && needsNoMarks(Position.ofProper(puzzle));
        reasoner().renewBudget();
        branching.renewBudget();
    }

    private boolean needsNoMarks(Position position) {
        while (position.blanks() > 0) {
            if (scale.advance(position, WITHOUT_MARKS, WITHOUT_MARKS).isEmpty()) {
                break;
            }
        }
        return position.blanks() == 0;
    }

    /** The techniques for this puzzle, easiest first. */
    public List<Technique> techniques() {
        return direct ? WITH_DIRECT_FORMS : TEACHING;
    }

    /** No other step of this puzzle comes before a single that is rated up to this. */
    Rating hardestSingle() {
        if (direct) {
            return Level.EASY.highest();
        }
        return rules ? Technique.RULE_SINGLE.baseRating() : Rating.MAX;
    }

    /** What holds this puzzle's budget. */
    Reasoner reasoner() {
        return reasoners.computeIfAbsent(direct, _ -> new Reasoner(Order.TEACHING, techniques(), budget));
    }

    /** The easiest step or, if that branches, one nearly as easy that opens the puzzle further. */
    public Optional<Step> next(Position position) {
        return reasoner()
                .next(position)
                .map(step -> LAST_RESORT.isAbove(step.technique().baseRating())
                        ? step
                        : branching.mostUseful(restated(step, position), position));
    }

    /** A step with all that its words prove in a position. */
    public static Step restated(Step step, Position position) {
        return TechniqueRegistry.definitionOf(step.technique()).restated(step, position);
    }

    /** Why there was no next step. */
    public Obstacle obstacle() {
        return Objects.requireNonNullElse(obstacleOf(reasoner()), Obstacle.NO_TECHNIQUE);
    }

    /** Why a reasoner gave up, or null if it did not. */
    public static @Nullable Obstacle obstacleOf(Reasoner reasoner) {
        return reasoner.isOutOfMemory() ? Obstacle.MEMORY : reasoner.isExhausted() ? Obstacle.BUDGET : null;
    }

    /** The techniques of the teaching order that start at the same rating. */
    public static List<Technique> asEasyAs(Technique technique) {
        return TEACHING.stream()
                .filter(each -> each.baseRating().equals(technique.baseRating()))
                .toList();
    }
}
