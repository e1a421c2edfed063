package dev.ninefold.explain.internal.path;

import dev.ninefold.explain.Lesson.Obstacle;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.TechniqueRegistry;
import dev.ninefold.logic.internal.definition.ExactlyOne;
import dev.ninefold.logic.internal.definition.StepPremises;
import dev.ninefold.logic.internal.search.StepSize;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps from a position down to a number of blanks. Only the <em>hard</em> steps are kept, those that are not
 * singles. The singles between them are found afresh each time, so a hard step can go even if a single happened to use
 * it.
 */
public final class SolvePath {
    private static final List<Technique> SINGLES =
            List.of(Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.RULE_SINGLE, Technique.NAKED_SINGLE);

    /** On the largest layouts. */
    private static final int POSITION_BYTES = 32 << 10;

    /** One position is kept for this many hard steps, and the others are played again from it. */
    private static final int STEPS_PER_CHECKPOINT = 64;

    /** A step, which holds in any position that has lost all of its {@code premises}. */
    private record HardStep(Step step, List<Candidate> premises) {
        long bytes() {
            return StepSize.of(step) + (long) Integer.BYTES * premises.size() + POSITION_BYTES / STEPS_PER_CHECKPOINT;
        }
    }

    private final Position start;
    private final int blanksLeft;
    private final StepChooser chooser;
    private final Reasoner singles;

    /** Singles that are harder to see than a direct technique or a rule's own steps count as hard steps. */
    private final Rating hardestSingle;

    private final List<HardStep> hardSteps = new ArrayList<>();
    private final List<Position> checkpoints = new ArrayList<>();

    /** @param chooser must have begun on the puzzle */
    public SolvePath(Position start, int blanksLeft, StepChooser chooser, Cancellation cancellation) {
        this.chooser = chooser;
        this.start = start;
        this.blanksLeft = blanksLeft;
        hardestSingle = chooser.hardestSingle();
        singles = new Reasoner(Order.TEACHING, SINGLES, new Budget(Long.MAX_VALUE, cancellation));
    }

    /** Takes the chooser's steps. Returns what stopped it, or null if it arrived. */
    public @Nullable Obstacle find() {

        Position position = start.copy();
        while (!arrivesBySingles(position)) {
            Step step = chooser.next(position).orElse(null);
            if (step == null) {
                return chooser.obstacle();
            }
            if (hardSteps.size() % STEPS_PER_CHECKPOINT == 0) {
                checkpoints.add(position.copy());
            }
            Stream<Candidate> premises =
                    TechniqueRegistry.definitionOf(step.technique()).premises(step, new StepPremises(position));
            hardSteps.add(new HardStep(step, premises.distinct().toList()));
            chooser.reasoner().reserve(hardSteps.getLast().bytes());
            position.apply(step);
        }
        return null;
    }

    /** Drops each hard step that the path can do without. The last goes first, since earlier ones may serve only it. */
    public void prune() {
        for (int end = hardSteps.size(); !checkpoints.isEmpty(); ) {
            int first = (checkpoints.size() - 1) * STEPS_PER_CHECKPOINT;
            List<Position> before = replay(checkpoints.removeLast(), hardSteps.subList(first, end));
            for (int i = end - 1; i >= first; i--) {
                if (arrives(before.removeLast(), hardSteps.subList(i + 1, hardSteps.size()))) {
                    hardSteps.remove(i);
                }
            }
            end = first;
        }
    }

    /** The position before each of some hard steps, from the one before the first. */
    private List<Position> replay(Position position, List<HardStep> run) {
        List<Position> before = new ArrayList<>();
        for (HardStep hard : run) {
            arrivesBySingles(position);
            before.add(position.copy());
            position.apply(hard.step());
        }
        return before;
    }

    /** What the hard steps take on the heap. */
    public long bytes() {
        return hardSteps.stream().mapToLong(HardStep::bytes).sum();
    }

    /** Hands over each step, singles included, with the position before it. */
    public void walk(BiConsumer<Step, Position> action) {
        Position position = start.copy();
        Iterator<HardStep> rest = hardSteps.iterator();
        while (position.blanks() > blanksLeft) {
            Step step = singles.next(position)
                    .filter(single -> !single.rating().isAbove(hardestSingle))
                    .orElseGet(() -> StepChooser.restated(rest.next().step(), position));
            action.accept(step, position);
            position.apply(step);
        }
    }

    private boolean arrives(Position position, List<HardStep> rest) {
        for (HardStep hard : rest) {
            if (arrivesBySingles(position)) {
                return true;
            }
            if (hard.premises().stream().anyMatch(premise -> ExactlyOne.isOpen(premise, position))) {
                return false;
            }
            position.apply(hard.step());
        }
        return arrivesBySingles(position);
    }

    private boolean arrivesBySingles(Position position) {
        while (position.blanks() > blanksLeft) {
            if (singles.advance(position, hardestSingle).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
