package dev.ninefold.generate.internal.search;

import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.RatingBound;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A reasoner that knows some techniques, and takes no step above a rating. With a {@code shortcut}, it knows the whole
 * scale.
 */
record LimitedReasoner(
        Reasoner reasoner, Rating cap, @Nullable RatingBound shortcut) {
    static LimitedReasoner upTo(int tenths, Budget budget) {
        return new LimitedReasoner(
                new Reasoner(Order.SCALE, budget), new Rating(tenths), new RatingBound(budget.cancellation()));
    }

    /** Knows the chosen techniques of the order by which {@code required} is judged. */
    static LimitedReasoner around(Technique required, Predicate<Technique> known, Budget budget) {
        Order order = required.isIn(Order.SCALE) ? Order.SCALE : Order.TEACHING;
        return new LimitedReasoner(
                new Reasoner(order, order.techniques().stream().filter(known).toList(), budget), Rating.MAX, null);
    }

    LimitedReasoner cappedAt(int tenths) {
        return new LimitedReasoner(reasoner, new Rating(tenths), shortcut);
    }

    /** Takes steps for as long as there are any, and returns whether that solves the position. */
    boolean finishes(Position position) {
        if (shortcut != null && shortcut.finishes(position, cap)) {
            return true;
        }
        reasoner.renewBudget();
        while (position.blanks() > 0) {
            if ((shortcut == null ? reasoner.advance(position, cap) : reasoner.advance(position, cap, cap)).isEmpty()) {
                return position.blanks() == 0;
            }
        }
        return true;
    }

    /** Takes every step, and returns whether the position is then known to be beyond this reasoner. */
    boolean isStoppedBy(Position position) {
        return !finishes(position) && !reasoner.isExhausted();
    }

    /** Whether there is a step. It is not taken. */
    boolean hasStep(Position position) {
        reasoner.renewBudget();
        return reasoner.advance(position.copy(), cap).isPresent();
    }
}
