package dev.ninefold.solve.internal.dig;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.LaneSweep;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import dev.ninefold.solve.internal.classic.ClassicSearch;
import dev.ninefold.solve.internal.classic.LaneSearch;
import dev.ninefold.solve.internal.classic.VectorWarmup;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries out {@linkplain Dig digs}. On the classic layout every question gets its true answer, so what is left does
 * not depend on whether the lanes or the scalar search gave it. Each thread needs its own digger.
 */
public final class Digger {
    private final Budget unlimited;
    private final ClassicSearch classic = new ClassicSearch();

    public Digger(Cancellation cancellation) {
        unlimited = new Budget(Long.MAX_VALUE, cancellation);
    }

    /** Carries out digs of one kind of layout, side by side if there are enough of them. */
    public void digEach(List<Dig> digs) {
        boolean allClassic = digs.stream().allMatch(dig -> dig.solution.layout().isClassic());
        LaneSweep sweep = allClassic ? VectorWarmup.lanesFor(digs.size()) : null;
        if (sweep != null) {
            digInLanes(digs, sweep);
        } else {
            digs.forEach(this::dig);
        }
    }

    public void digInLanes(List<Dig> digs, LaneSweep sweep) {
        new LaneSearch(sweep, new DigFeeder(digs.iterator()), unlimited).run();
    }

    public void dig(Dig dig) {
        if (!dig.solution.layout().isClassic()) {
            digAnyLayout(dig);
            return;
        }
        for (ClassicDig classicDig = new ClassicDig(dig); classicDig.advance(); ) {
            answer(classicDig);
        }
    }

    private void answer(ClassicDig classicDig) {
        if (classic.hasSolution(classicDig, unlimited)) {
            classicDig.putBack();
        }
    }

    public void digAnyLayout(Dig dig) {
        Layout layout = dig.solution.layout();
        GeneralSearch search = new GeneralSearch(layout);
        Budget budget = new Budget(dig.maxGuesses, unlimited.cancellation());
        int[] marks = new int[layout.cellCount()];
        Arrays.fill(marks, layout.allDigits());
        for (int cell = dig.removeNext(); cell >= 0; cell = dig.removeNext()) {
            if (search.isSingle(dig.givens, cell, dig.solution.digit(cell))) {
                continue;
            }
            marks[cell] &= ~dig.solution.allowed(cell);
            Search.Tally tally = search.run(Grid.of(layout, dig.givens).withMarks(marks), 1, budget, (_, _) -> {});
            marks[cell] = layout.allDigits();
            if (tally.solutions() > 0 || tally.gaveUp()) {
                dig.putBack(tally.gaveUp());
            }
        }
    }

    /** Keeps one dig in each lane until it is done. */
    private final class DigFeeder implements LaneSearch.Feeder {
        private final Iterator<Dig> waiting;
        private final @Nullable ClassicDig[] pits = new ClassicDig[LaneSweep.LANES];

        DigFeeder(Iterator<Dig> waiting) {
            this.waiting = waiting;
        }

        @Override
        public boolean start(int lane, int[] words) {
            ClassicDig classicDig = pits[lane];
            while (classicDig == null || !classicDig.advance()) {
                if (!waiting.hasNext()) {
                    pits[lane] = null;
                    return false;
                }
                classicDig = new ClassicDig(waiting.next());
                pits[lane] = classicDig;
            }
            classicDig.load(words, lane, LaneSweep.LANES);
            return true;
        }

        @Override
        public boolean solved(int lane, int[] words) {
            Objects.requireNonNull(pits[lane]).putBack();
            return false;
        }

        @Override
        public void ended(int lane, boolean gaveUp) {
            if (gaveUp) {
                answer(Objects.requireNonNull(pits[lane]));
            }
        }
    }
}
