package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.internal.setter.Draft;
import dev.ninefold.generate.internal.setter.RuleSetter;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Rating;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Takes from one draft the givens and rules that it can do without. */
final class DraftDigger {
    /** On a 9x9 grid, it tries at most so many changes. A larger grid gets fewer, since each takes longer. */
    private static final int MOST_DIGS = 600;

    private final DraftSettings order;
    private final DraftJudge judge;
    private final SeededRandom random;
    private long digsLeft;

    DraftDigger(DraftSettings order, DraftJudge judge, SeededRandom random) {
        this.order = order;
        this.judge = judge;
        this.random = random;
        digsLeft = order.recipe().recipeShape().scaledDown(MOST_DIGS);
    }

    /** Digs givens for as long as more is wanted and the steps up to a rating solve it. */
    JudgedDraft givens(JudgedDraft start, Rating cap, Predicate<JudgedDraft> wantsMore) {
        if (start.clues() == 0) {
            return start;
        }
        JudgedDraft dug = start;
        Layout layout = start.draft().puzzle().layout();
        for (int[] orbit : order.orbitsClearFirst(start.draft(), random).reversed()) {
            if (dug.draft().givens().digit(orbit[0]) != 0 && wantsMore.test(dug) && digsLeft-- > 0) {
                Draft fewer = dug.draft().withholding(orbit);
                dug = judge.solved(fewer, Grid.of(layout, fewer.givens().digits()), cap)
                        .orElse(dug);
            }
        }
        return dug;
    }

    /**
     * The same for rules. It tries once to loosen each group.
     *
     * @param keptPercent how many of the rules that a kind usually keeps must stay
     */
    JudgedDraft rules(JudgedDraft start, Rating cap, int keptPercent, BiPredicate<JudgedDraft, PuzzleKind> wantsMore) {
        JudgedDraft dug = start;
        List<Draft.Group> groups = start.draft().groups();
        for (int i : random.permutation(groups.size())) {
            Draft.Group group = groups.get(i);
            if (wantsMore.test(dug, group.kind()) && dug.draft().has(group)) {
                Optional<Draft> looser = loosened(dug.draft(), group, keptPercent);
                if (looser.isPresent() && digsLeft-- > 0) {
                    dug = judge.solved(looser.get(), looser.get().puzzle(), cap).orElse(dug);
                }
            }
        }
        return dug;
    }

    /** Loosens rules at random, whatever that does to the solutions. */
    Draft thinned(Draft drawn, int keptPercent) {
        Draft draft = drawn;
        for (int i : random.permutation(drawn.groups().size())) {
            Draft.Group group = drawn.groups().get(i);
            draft = order.setterOf(group).isOptional(draft, group)
                    ? loosened(draft, group, keptPercent).orElse(draft)
                    : draft;
        }
        return draft;
    }

    private Optional<Draft> loosened(Draft draft, Draft.Group group, int keptPercent) {
        RuleSetter setter = order.setterOf(group);
        return setter.loosen(draft, group, random)
                .filter(looser -> 100 * looser.count(group.kind()) >= keptPercent * setter.usuallyKept());
    }

    /**
     * Removes every given that one solution does not need, whatever steps that calls for. Empty if a proof takes long.
     */
    Optional<Draft> minimal(Draft start) {
        Draft draft = start;
        Layout layout = start.puzzle().layout();
        for (int[] orbit : order.orbitsClearFirst(start, random).reversed()) {
            if (draft.givens().digit(orbit[0]) != 0) {
                Draft fewer = draft.withholding(orbit);
                Status status = judge.status(Grid.of(layout, fewer.givens().digits()));
                if (status == Status.LIMIT) {
                    return Optional.empty();
                }
                draft = status == Status.UNIQUE ? fewer : draft;
            }
        }
        return Optional.of(draft);
    }
}
