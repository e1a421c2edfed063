package dev.ninefold.grade;

import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Solves a puzzle as {@link Effort} describes, with the teaching order up to its first long chain. Chains are dear to
 * find and the rating has found them already, so where the patterns run out the player takes the rating's next step.
 */
final class Player {
    /** A hard step on the path of the rating, and the position that it led to. */
    record Lead(Rating rating, Position after) {}

    private final Reasoner reasoner;

    Player(Budget budget) {
        List<Technique> known = Order.TEACHING.techniques().stream()
                .dropWhile(technique -> technique != Technique.POINTING)
                .takeWhile(technique -> technique != Technique.X_CHAIN)
                .toList();
        reasoner = new Reasoner(Order.TEACHING, known, budget);
    }

    /**
     * Solves a position in place.
     *
     * @param leads in order, the rating's steps that the player might not find, and last its solution
     * @return empty if the budget ran out
     */
    Optional<Effort> solve(Position position, List<Lead> leads) {
        reasoner.renewBudget();
        Iterator<Lead> unused = leads.iterator();
        int toFill = position.blanks();
        double search = 0;
        int tenths = 0;
        for (int blanks = toFill; blanks > 0; blanks = position.blanks()) {
            int open = position.hiddenSingles();
            if (position.placeEasiestSingles()) {
                search += blanks / (open + 1.0) * blanks / position.layout().cellCount();
                continue;
            }
            Optional<Move> move = reasoner.advance(position, Rating.MAX);
            if (reasoner.isExhausted()) {
                return Optional.empty();
            }
            tenths += move.map(Move::rating)
                    .orElseGet(() -> follow(unused, position))
                    .tenths();
        }
        return Optional.of(new Effort(toFill, search, tenths / 10.0));
    }

    /** Takes the first lead that is news. */
    private static Rating follow(Iterator<Lead> leads, Position position) {
        while (true) {
            Lead lead = leads.next();
            if (learn(lead.after(), position)) {
                return lead.rating();
            }
        }
    }

    private static boolean learn(Position known, Position position) {
        boolean news = false;
        for (int cell = 0; cell < position.layout().cellCount(); cell++) {
            int possible = known.candidates(cell) | 1 << known.digit(cell) >> 1;
            for (int rest = position.candidates(cell) & ~possible; rest != 0; rest &= rest - 1) {
                position.eliminate(cell, Integer.numberOfTrailingZeros(rest) + 1);
                news = true;
            }
        }
        return news;
    }
}
