package dev.ninefold.explain;

import dev.ninefold.explain.Lesson.Obstacle;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.StepSize;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The way from a position to a number of blanks. It is kept as its <em>turns</em>, the steps that are not singles. The
 * singles between them are found afresh on each walk, so a turn can go even if some single happened to use it.
 */
final class SolvePath {
    private static final List<Technique> SINGLES =
            List.of(Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE);

    /** On the largest layouts. */
    private static final int POSITION_BYTES = 32 << 10;

    /** One position is kept for this many turns, and the others are played again from it. */
    private static final int TURNS_PER_CHECKPOINT = 64;

    /** A step, which holds in any position that has lost all of its {@code premises}. */
    private record Turn(Step step, List<Candidate> premises) {
        long bytes() {
            return StepSize.of(step) + (long) Integer.BYTES * premises.size() + POSITION_BYTES / TURNS_PER_CHECKPOINT;
        }
    }

    private final Position start;
    private final int blanksLeft;
    private final Reasoner singles;
    private final List<Turn> turns = new ArrayList<>();
    private final List<Position> checkpoints = new ArrayList<>();

    SolvePath(Position start, int blanksLeft, Cancellation cancellation) {
        this.start = start;
        this.blanksLeft = blanksLeft;
        singles = new Reasoner(Order.TEACHING, SINGLES, new Budget(Long.MAX_VALUE, cancellation));
    }

    /** Always takes the easiest step. Returns what stopped it, or null if it arrived. */
    @Nullable
    Obstacle find(Reasoner reasoner) {
        Position position = start.copy();
        while (!arrivesBySingles(position)) {
            Step step = reasoner.next(position).orElse(null);
            if (step == null) {
                return Objects.requireNonNullElse(Obstacle.of(reasoner), Obstacle.NO_TECHNIQUE);
            }
            if (turns.size() % TURNS_PER_CHECKPOINT == 0) {
                checkpoints.add(position.copy());
            }
            turns.add(new Turn(step, new StepPremises(position).premises(step)));
            reasoner.reserve(turns.getLast().bytes());
            position.apply(step);
        }
        return null;
    }

    /** Drops each turn that the route arrives without. Last first, since a turn may serve only one that goes. */
    void prune() {
        for (int end = turns.size(); !checkpoints.isEmpty(); ) {
            int first = (checkpoints.size() - 1) * TURNS_PER_CHECKPOINT;
            List<Position> before = replay(checkpoints.removeLast(), turns.subList(first, end));
            for (int i = end - 1; i >= first; i--) {
                if (arrives(before.removeLast(), turns.subList(i + 1, turns.size()))) {
                    turns.remove(i);
                }
            }
            end = first;
        }
    }

    /** The position before each of some turns, from the one before the first. */
    private List<Position> replay(Position position, List<Turn> run) {
        List<Position> before = new ArrayList<>();
        for (Turn turn : run) {
            arrivesBySingles(position);
            before.add(position.copy());
            position.apply(turn.step());
        }
        return before;
    }

    /** What the turns take on the heap. */
    long bytes() {
        return turns.stream().mapToLong(Turn::bytes).sum();
    }

    /** Hands over each step, singles included, with the position before it. */
    void walk(BiConsumer<Step, Position> action) {
        Position position = start.copy();
        Iterator<Turn> rest = turns.iterator();
        while (position.blanks() > blanksLeft) {
            Step step = singles.next(position).orElseGet(() -> rest.next().step());
            action.accept(step, position);
            position.apply(step);
        }
    }

    private boolean arrives(Position position, List<Turn> rest) {
        for (Turn turn : rest) {
            if (arrivesBySingles(position)) {
                return true;
            }
            if (turn.premises().stream().anyMatch(premise -> ExactlyOne.isOpen(premise, position))) {
                return false;
            }
            position.apply(turn.step());
        }
        return arrivesBySingles(position);
    }

    private boolean arrivesBySingles(Position position) {
        while (position.blanks() > blanksLeft) {
            if (singles.advance(position, Rating.MAX).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
