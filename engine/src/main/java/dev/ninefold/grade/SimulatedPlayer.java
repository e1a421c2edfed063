package dev.ninefold.grade;

import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import java.util.List;
import java.util.Optional;

/**
 * Solves a puzzle as {@link Effort} describes, with the teaching order up to its first long chain. Chains are slow to
 * find and the rating has found them already, so where the patterns run out the player takes the rating's next step.
 */
final class SimulatedPlayer {
    private final Reasoner reasoner;

    SimulatedPlayer(Budget budget) {
        List<Technique> known = Order.TEACHING.techniques().stream()
                .filter(technique ->
                        technique.compareTo(Technique.BUG) <= 0 && technique != Technique.AVOIDABLE_RECTANGLE)
                .filter(technique -> technique.needsRules()
                        ? technique != Technique.RULE_SINGLE
                        : technique.compareTo(Technique.POINTING) >= 0)
                .toList();
        reasoner = new Reasoner(Order.TEACHING, known, budget);
    }

    /**
     * Solves a position in place.
     *
     * @param hardSteps in order, the rating's steps that the player might not find, and last its solution
     * @return empty if the budget ran out
     */
    Optional<Effort> solve(Position position, HardSteps hardSteps) {
        reasoner.renewBudget();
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
                    .orElseGet(() -> hardSteps.takeNext(position))
                    .tenths();
        }
        return Optional.of(new Effort(toFill, search, tenths / 10.0));
    }
}
