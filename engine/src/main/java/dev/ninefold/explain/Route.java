package dev.ninefold.explain;

import dev.ninefold.explain.Lesson.Obstacle;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The way from a position to a number of blanks. It is kept as its <em>turns</em>, the steps that are not singles. The
 * singles between them are found afresh on each walk, so a turn can go even if some single happened to use it.
 */
final class Route {
    private static final List<Technique> SINGLES =
            List.of(Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE);

    /** A step, which holds in any position that has lost all of its {@code premises}. */
    private record Turn(Position before, Step step, List<Candidate> premises) {}

    private final Position start;
    private final int blanksLeft;
    private final Reasoner singles;
    private final List<Turn> turns = new ArrayList<>();

    Route(Position start, int blanksLeft, Cancellation cancellation) {
        this.start = start;
        this.blanksLeft = blanksLeft;
        singles = new Reasoner(Order.TEACHING, SINGLES, new Budget(Long.MAX_VALUE, cancellation));
    }

    /** Always takes the easiest step. Returns what stopped it, or null if it arrived. */
    @Nullable
    Obstacle find(Reasoner reasoner) {
        Position position = start.copy();
        long links = 0;
        while (!arrivesBySingles(position)) {
            Step step = reasoner.next(position).orElse(null);
            if (step == null) {
                return reasoner.isExhausted() ? Obstacle.BUDGET : Obstacle.NO_TECHNIQUE;
            }
            links += links(step);
            if (links > Teacher.MAX_LINKS) {
                return Obstacle.LENGTH;
            }
            turns.add(new Turn(position.copy(), step, new Grounds(position).premises(step)));
            position.apply(step);
        }
        return null;
    }

    /** Drops each turn that the route arrives without. Last first, since a turn may serve only one that goes. */
    void prune() {
        for (int i = turns.size() - 1; i >= 0; i--) {
            if (arrives(turns.get(i).before().copy(), turns.subList(i + 1, turns.size()))) {
                turns.remove(i);
            }
        }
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
            if (turn.premises().stream().anyMatch(premise -> Choice.isOpen(premise, position))) {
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

    static long links(Step step) {
        return links(step.pattern().chains());
    }

    private static long links(List<Chain> chains) {
        return chains.stream()
                .flatMap(chain -> chain.links().stream())
                .mapToLong(link -> link.nested().isEmpty() ? 1 : 1 + links(link.nested()))
                .sum();
    }
}
