package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.generate.internal.setter.Draft;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Rating;
import dev.ninefold.solve.Status;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Brings one draft to an order. It completes the draft, and digs the givens and then the rules that the quick steps can
 * do without. If that is too easy, it digs on with harder steps. Last, it gives back as many givens as are ordered.
 */
final class DraftFitter {
    /** What a very easy puzzle gets back of its blanks, in hundredths. */
    private static final int PERCENT_BACK = 12;

    /**
     * A draft that is still too easy may lose all but this many hundredths of the rules that its kinds usually keep.
     */
    private static final int KEPT_IF_TOO_EASY = 60;

    /**
     * With many rules, the fewest givens make a hard puzzle, and several kinds together an easy one. So each failed try
     * at such an order keeps fewer rules, by this many hundredths, down to the last.
     */
    private static final int THINNING = 5;

    private static final int THINNEST = 30;

    /** For so many tries, a puzzle of several kinds must need each of them. */
    private static final int TRIES_NEEDING_EACH_KIND = 12;

    /** On a larger grid, a killer gets givens unless the order bars them. */
    private static final int LARGEST_PLAIN_KILLER = 16;

    private final DraftSettings order;
    private final ResolvedRecipe recipe;
    private final DraftJudge judge;
    private final SeededRandom random;
    private final DraftCompleter completer;
    private final DraftDigger digger;
    private final int aim;
    private final long failedTries;

    DraftFitter(DraftSettings order, DraftJudge judge, SeededRandom random, long failedTries) {
        this.order = order;
        this.judge = judge;
        this.random = random;
        this.failedTries = failedTries;
        recipe = order.recipe();
        completer = new DraftCompleter(order, judge, random);
        digger = new DraftDigger(order, judge, random);
        aim = recipe.clues().randomAim(random);
    }

    /** Empty if the draft came to nothing. */
    Optional<Draft> fit(Draft drawn) {
        boolean thin = failedTries > 0 && (recipe.minimal() || (recipe.kinds().size() > 1 && order.floor() > 0));
        return completed(thin ? digger.thinned(drawn, (int) Math.max(THINNEST, 100 - THINNING * failedTries)) : drawn)
                .map(this::withFewGivens)
                .flatMap(dug -> recipe.minimal() ? minimal(dug) : Optional.of(dug))
                .map(this::withFewRules)
                .map(this::hardened)
                .filter(hard -> hard.rating() >= order.floor())
                .map(JudgedDraft::draft)
                .filter(draft -> failedTries >= TRIES_NEEDING_EACH_KIND || needsEachKind(draft))
                .flatMap(draft -> recipe.minimal() ? digger.minimal(draft) : Optional.of(padded(draft)))
                .flatMap(this::withoutIdleRules)
                .filter(draft ->
                        recipe.clues().allow(draft.givens().clues()) && RuleNecessity.needsRules(draft, judge));
    }

    private Optional<JudgedDraft> completed(Draft drawn) {
        int most = recipe.clues().most();
        // By custom a killer has no givens.
        boolean plainKiller = recipe.kinds().contains(PuzzleKind.KILLER)
                && recipe.recipeShape().size() <= LARGEST_PLAIN_KILLER
                && !order.isVeryEasy();
        if (plainKiller || most == 0) {
            return completer.byRules(drawn);
        }
        return completer
                .byGivens(drawn)
                .map(full -> digger.givens(full, order.quick(), dug -> dug.clues() > most))
                .flatMap(dug ->
                        dug.clues() <= most ? Optional.of(dug) : completer.byRules(withAtMost(dug.draft(), most)));
    }

    private Draft withAtMost(Draft start, int most) {
        Draft draft = start;
        for (int[] orbit : order.orbitsClearFirst(start, random).reversed()) {
            draft = draft.givens().clues() > most ? draft.withholding(orbit) : draft;
        }
        return draft;
    }

    private JudgedDraft withFewGivens(JudgedDraft complete) {
        int enough = order.floor() > 0 || recipe.minimal() ? 0 : aim;
        return digger.givens(complete, order.quick(), dug -> dug.clues() > enough);
    }

    private Optional<JudgedDraft> minimal(JudgedDraft sparse) {
        return digger.minimal(sparse.draft()).flatMap(draft -> {
            if (draft.givens().equals(sparse.draft().givens())) {
                return Optional.of(sparse);
            }
            return recipe.difficulty().isSpecified()
                    ? judge.solved(draft, draft.puzzle(), order.ceiling())
                    : Optional.of(new JudgedDraft(draft, JudgedDraft.UNRATED));
        });
    }

    /** Cages are cut to their size already, and are joined only until other kinds are needed beside them. */
    private JudgedDraft withFewRules(JudgedDraft sparse) {
        if (sparse.rating() > order.quick().tenths()) {
            return sparse;
        }
        JudgedDraft joined = sparse;
        for (int round = 0;
                round < 2 && recipe.kinds().contains(PuzzleKind.KILLER) && !needsEachKind(joined.draft());
                round++) {
            joined = digger.rules(
                    joined, order.quick(), 100, (_, kind) -> kind == PuzzleKind.KILLER && random.nextInt(2) == 0);
        }
        return digger.rules(joined, order.quick(), 100, (_, kind) -> kind != PuzzleKind.KILLER);
    }

    private boolean needsEachKind(Draft draft) {
        return recipe.kinds().size() < 2
                || recipe.kinds().stream().noneMatch(kind -> RuleNecessity.isSolvedWithout(kind, draft, order, judge));
    }

    private JudgedDraft hardened(JudgedDraft easy) {
        Predicate<JudgedDraft> tooEasy = dug -> dug.rating() < order.floor();
        boolean beyondQuick = order.floor() > order.quick().tenths();
        JudgedDraft harder =
                order.ceiling().isAbove(order.quick()) ? digger.givens(easy, order.ceiling(), tooEasy) : easy;
        return digger.rules(
                harder,
                order.ceiling(),
                beyondQuick ? KEPT_IF_TOO_EASY : 100,
                (dug, kind) -> tooEasy.test(dug) && (beyondQuick || kind == PuzzleKind.KILLER));
    }

    /** Adds givens up to the aim, but none that makes it too easy or leaves a cage with nothing to say. */
    private Draft padded(Draft start) {
        Draft draft = start;
        int clues = start.givens().clues();
        int back = order.isVeryEasy() ? (start.layout().cellCount() - clues) * PERCENT_BACK / 100 : 0;
        int wanted = Math.min(recipe.clues().most(), aim > 0 ? aim : clues + back);
        if (clues >= wanted) {
            return draft;
        }
        Layout layout = start.puzzle().layout();
        for (int[] orbit : order.orbitsClearFirst(start, random)) {
            int room = (clues < recipe.clues().fewest() ? recipe.clues().most() : wanted) - clues;
            if (draft.givens().digit(orbit[0]) == 0 && orbit.length <= room) {
                Draft fuller = draft.giving(orbit);
                if (RuleNecessity.needsRules(fuller, judge)
                        && RuleNecessity.withoutIdleRules(fuller, order).isPresent()
                        && !isTooEasy(Grid.of(layout, fuller.givens().digits()))) {
                    draft = fuller;
                    clues += orbit.length;
                }
            }
        }
        return draft;
    }

    /** A rule is taken for idle after a quick look, so what is left must be proved again. */
    private Optional<Draft> withoutIdleRules(Draft full) {
        return RuleNecessity.withoutIdleRules(full, order)
                .filter(draft -> draft.groups().size() == full.groups().size() || isStillSolved(draft));
    }

    private boolean isStillSolved(Draft draft) {
        boolean anyDifficulty = recipe.minimal() && !recipe.difficulty().isSpecified();
        return anyDifficulty
                ? judge.status(draft.puzzle()) == Status.UNIQUE
                : judge.solve(draft.puzzle(), order.ceiling()).isSolved();
    }

    private boolean isTooEasy(Grid puzzle) {
        return order.floor() > 0
                && judge.solve(puzzle, new Rating(order.floor() - 1)).isSolved();
    }
}
