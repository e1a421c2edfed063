package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.internal.setter.Draft;
import dev.ninefold.generate.internal.setter.RuleSetter;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import dev.ninefold.solve.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Adds givens to a draft, or tightens its rules, until the steps that an order allows solve it. */
final class DraftCompleter {
    /** A climb ends after so many changes in a row that brought it no nearer, or tries that found no change to make. */
    private static final int PATIENCE = 60;

    private static final int MOST_MISSES = 20;

    private final DraftSettings order;
    private final DraftJudge judge;
    private final SeededRandom random;

    DraftCompleter(DraftSettings order, DraftJudge judge, SeededRandom random) {
        this.order = order;
        this.judge = judge;
        this.random = random;
    }

    /** Adds givens where the steps are stuck. Empty only if their budget runs out. */
    Optional<JudgedDraft> byGivens(Draft drawn) {
        Draft draft = drawn;
        DraftJudge.Progress progress = judge.solve(draft.puzzle(), order.quick());
        Position position = progress.position();
        for (int[] orbit : order.orbitsClearFirst(draft, random)) {
            if (Arrays.stream(orbit).anyMatch(cell -> position.digit(cell) == 0)) {
                draft = draft.giving(orbit);
                for (int cell : orbit) {
                    if (position.digit(cell) == 0) {
                        position.place(cell, draft.solution().digit(cell));
                    }
                }
                progress = judge.goOn(progress, order.quick());
            }
        }
        return judge.solved(draft, Grid.of(position.layout(), draft.givens().digits()), order.quick());
    }

    /**
     * Climbs: it changes the rules around a cell where the steps are stuck, and keeps what leaves no more candidates.
     */
    Optional<JudgedDraft> byRules(Draft start) {
        List<RuleSetter> setters = order.setters();
        Draft draft = start;
        DraftJudge.Progress progress = judge.solve(draft.puzzle(), order.quick());
        int fruitless = 0;
        int misses = 0;
        while (!progress.isSolved()) {
            if (fruitless == PATIENCE || misses == MOST_MISSES || setters.isEmpty()) {
                return byHarderSteps(draft);
            }
            Draft changed = setters.get(random.nextInt(setters.size()))
                    .tighten(draft, progress.position(), anyBlank(progress.position()), random)
                    .orElse(null);
            misses = changed == null ? misses + 1 : 0;
            if (changed != null) {
                DraftJudge.Progress further = judge.solve(changed.puzzle(), order.quick());
                fruitless = further.distance() < progress.distance() ? 0 : fruitless + 1;
                if (further.distance() <= progress.distance()) {
                    draft = changed;
                    progress = further;
                }
            }
        }
        return Optional.of(new JudgedDraft(draft, progress.hardest().tenths()));
    }

    /** A draft whose rules can say no more may still do, if the order allows steps beyond the quick ones. */
    private Optional<JudgedDraft> byHarderSteps(Draft draft) {
        // Cages can always be cut better, but other kinds may have nothing easier with so few givens.
        if (!order.recipe().difficulty().isSpecified()
                && !order.recipe().kinds().contains(PuzzleKind.KILLER)) {
            return judge.status(draft.puzzle()) == Status.UNIQUE
                    ? Optional.of(new JudgedDraft(draft, JudgedDraft.UNRATED))
                    : Optional.empty();
        }
        return order.ceiling().isAbove(order.quick())
                ? judge.solved(draft, draft.puzzle(), order.ceiling())
                : Optional.empty();
    }

    private int anyBlank(Position position) {
        int cell = -1;
        for (int skipped = random.nextInt(position.blanks()); skipped >= 0; ) {
            skipped -= position.digit(++cell) == 0 ? 1 : 0;
        }
        return cell;
    }
}
