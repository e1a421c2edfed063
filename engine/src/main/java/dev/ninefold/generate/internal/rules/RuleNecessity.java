package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.generate.internal.setter.Draft;
import dev.ninefold.generate.internal.setter.RuleSetter;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.solve.Status;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Judges whether the rules of a draft do anything for it. */
final class RuleNecessity {
    private RuleNecessity() {}

    /** Whether the solution would break a rule if one of its cells had another candidate. */
    private static boolean saysSomething(Rule rule, Draft draft) {
        Layout base = draft.layout();
        Layout alone = Layout.of(new Shape(Set.of(), base.shape().box(), null)).withRules(List.of(rule));
        Grid solution = Grid.of(alone, draft.solution().digits());
        for (int cell : base.cellsOf(rule)) {
            int candidates = draft.givens().digit(cell) == 0 ? GivensPattern.freeDigits(draft.givens(), cell) : 0;
            for (int digit : DigitMasks.digits(candidates)) {
                if (!solution.with(cell, digit).brokenRules().isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the givens leave several solutions once all rules are taken away, those of the whole grid too. */
    static boolean needsRules(Draft draft, DraftJudge judge) {
        Shape shape = draft.layout().shape();
        Set<Variant> houses = new HashSet<>(shape.variants());
        houses.removeIf(Variant::isRule);
        Layout plain = Layout.of(new Shape(houses, shape.box(), shape.regions()));
        return draft.givens().clues() < plain.size() - 1
                || judge.status(Grid.of(plain, draft.givens().digits())) == Status.MULTIPLE;
    }

    /** Whether the quick steps of an order solve a draft without its rules of one kind. */
    static boolean isSolvedWithout(PuzzleKind kind, Draft draft, DraftSettings order, DraftJudge judge) {
        List<Draft.Group> own = draft.groupsOf(kind);
        return own.stream().noneMatch(group -> order.setterOf(group).isDemanded(draft, group))
                && judge.solve(draft.replacing(own, List.of()).puzzle(), order.quick())
                        .isSolved();
    }

    /** Drops the groups that say nothing. Empty if such a rule cannot go, or is tied to one that says something. */
    static Optional<Draft> withoutIdleRules(Draft start, DraftSettings order) {
        Draft draft = start;
        for (Draft.Group group : start.givens().clues() == 0 ? List.<Draft.Group>of() : start.groups()) {
            RuleSetter setter = order.setterOf(group);
            if (!setter.isDemanded(start, group)
                    && !group.rules().stream().allMatch(rule -> saysSomething(rule, start))) {
                if (!setter.isOptional(draft, group)
                        || group.rules().stream().anyMatch(rule -> saysSomething(rule, start))) {
                    return Optional.empty();
                }
                draft = draft.without(group);
            }
        }
        return Optional.of(draft);
    }
}
