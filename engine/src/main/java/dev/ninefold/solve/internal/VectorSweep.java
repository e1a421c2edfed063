package dev.ninefold.solve.internal;

import static dev.ninefold.solve.internal.Bands.ALL;
import static dev.ninefold.solve.internal.Bands.FIRST_COLUMN;
import static dev.ninefold.solve.internal.Bands.GUARDS;
import static dev.ninefold.solve.internal.Bands.NEW_SINGLES;
import static dev.ninefold.solve.internal.Bands.OPEN;
import static dev.ninefold.solve.internal.Bands.PAIRS;
import static dev.ninefold.solve.internal.Bands.ROW;
import static dev.ninefold.solve.internal.Bands.TRIADS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ninefold.solve.internal.classic.BandPropagation;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link BandPropagation} with a position in each lane of a vector. The bit tricks are explained there.
 *
 * <p>Each kernel loads from the array and stores to it, and spells its steps out. A vector that is passed to a method
 * or returned from one is allocated on the heap as soon as the compiler declines to inline the call, which it does
 * here.
 */
public final class VectorSweep implements LaneSweep {
    /** A constant, or nothing is compiled to vector instructions. Tests force other widths through the property. */
    private static final VectorSpecies<Integer> SPECIES = VectorSpecies.of(
            int.class,
            VectorShape.forBitSize(Integer.getInteger(
                    "ninefold.vector.bits", Math.min(512, IntVector.SPECIES_PREFERRED.vectorBitSize()))));

    private static final int WIDTH = SPECIES.length();

    /** For each band, the cells that are alone in a row for some digit. */
    private static final int PLACED = Bands.SIZE;

    /** Not zero if another pass may remove more. */
    private static final int AGAIN = PLACED + 3;

    /** For each band, the cells that have a candidate, and the guards of the rows that have every digit. */
    private static final int SOUND = AGAIN + 1;

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public void pass(int[] words, Events events) {
        events.dead = 0;
        events.settled = 0;
        events.full = 0;
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            narrowDigits(words, lane);
        }
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            for (int band = 0; band < 3; band++) {
                countCandidates(words, lane, band * LANES + lane);
            }
        }
        for (int lane = 0; lane < LANES; lane += WIDTH) {
            report(words, lane, events);
        }
    }

    /** The first three rules for each digit in turn, and the cells that it takes by the fourth. */
    private static void narrowDigits(int[] words, int lane) {
        IntVector all = IntVector.broadcast(SPECIES, ALL);
        IntVector guards = IntVector.broadcast(SPECIES, GUARDS);
        IntVector first = IntVector.broadcast(SPECIES, TRIADS);
        IntVector lowTwo = IntVector.broadcast(SPECIES, 3 * TRIADS);
        IntVector row = IntVector.broadcast(SPECIES, ROW);
        IntVector everyRow = IntVector.broadcast(SPECIES, FIRST_COLUMN);
        IntVector twoRows = IntVector.broadcast(SPECIES, (1 << 20) - 1);
        IntVector oneBox = IntVector.broadcast(SPECIES, 7 * FIRST_COLUMN);
        IntVector twoBoxes = IntVector.broadcast(SPECIES, 63 * FIRST_COLUMN);
        IntVector singlesTop = IntVector.fromArray(SPECIES, words, NEW_SINGLES * LANES + lane);
        IntVector singlesMiddle = IntVector.fromArray(SPECIES, words, (NEW_SINGLES + 1) * LANES + lane);
        IntVector singlesBottom = IntVector.fromArray(SPECIES, words, (NEW_SINGLES + 2) * LANES + lane);
        IntVector placedTop = IntVector.zero(SPECIES);
        IntVector placedMiddle = placedTop;
        IntVector placedBottom = placedTop;
        IntVector again = placedTop;
        for (int word = 0; word < 27; word += 3) {
            int at = word * LANES + lane;
            IntVector top = IntVector.fromArray(SPECIES, words, at);
            IntVector own = top.and(singlesTop);
            IntVector less = guards.sub(own);
            IntVector rows = less.and(guards);
            top = own.and(less).or(rows.sub(rows.lanewise(LSHR, 9))).and(top).and(placedTop.not());
            IntVector middle = IntVector.fromArray(SPECIES, words, at + LANES);
            own = middle.and(singlesMiddle);
            less = guards.sub(own);
            rows = less.and(guards);
            middle = own.and(less)
                    .or(rows.sub(rows.lanewise(LSHR, 9)))
                    .and(middle)
                    .and(placedMiddle.not());
            IntVector bottom = IntVector.fromArray(SPECIES, words, at + 2 * LANES);
            own = bottom.and(singlesBottom);
            less = guards.sub(own);
            rows = less.and(guards);
            bottom = own.and(less)
                    .or(rows.sub(rows.lanewise(LSHR, 9)))
                    .and(bottom)
                    .and(placedBottom.not());

            // Bit b of each triad says whether band b has the digit there, so one matching serves all three bands.
            IntVector triads = top.or(top.lanewise(LSHR, 1)).or(top.lanewise(LSHR, 2));
            triads = middle.or(middle.lanewise(LSHR, 1)).or(middle.add(middle)).bitwiseBlend(triads, first);
            triads = bottom.and(lowTwo).add(lowTwo).or(bottom).bitwiseBlend(triads, lowTwo);
            IntVector next = triads.lanewise(LSHL, 6).bitwiseBlend(triads.lanewise(LSHR, 3), twoBoxes);
            IntVector last = triads.lanewise(LSHL, 3).bitwiseBlend(triads.lanewise(LSHR, 6), oneBox);
            IntVector kept = next.and(last.lanewise(LSHR, 10).and(twoRows).or(last.lanewise(LSHL, 20)))
                    .or(last.and(next.lanewise(LSHR, 10).and(twoRows).or(next.lanewise(LSHL, 20))));
            kept = kept.lanewise(LSHR, 10).and(twoRows).or(kept.lanewise(LSHL, 20));
            own = kept.and(first);
            top = top.and(own.lanewise(LSHL, 3).sub(own));
            own = kept.lanewise(LSHR, 1).and(first);
            middle = middle.and(own.lanewise(LSHL, 3).sub(own));
            own = kept.lanewise(LSHR, 2).and(first);
            bottom = bottom.and(own.lanewise(LSHL, 3).sub(own));

            IntVector columns = bottom.or(bottom.lanewise(LSHL, 10))
                    .or(bottom.lanewise(LSHL, 20))
                    .bitwiseBlend(middle.or(middle.lanewise(LSHR, 10)).or(middle.lanewise(LSHL, 10)), twoRows)
                    .bitwiseBlend(top.or(top.lanewise(LSHR, 10)).or(top.lanewise(LSHR, 20)), row);
            next = columns.lanewise(LSHL, 2).bitwiseBlend(columns.lanewise(LSHR, 1), lowTwo);
            last = columns.add(columns).bitwiseBlend(columns.lanewise(LSHR, 2), first);
            // The columns that are on a matching, each in the row after that of its band.
            IntVector late = next.and(last.lanewise(LSHR, 10).and(twoRows).or(last.lanewise(LSHL, 20)))
                    .or(last.and(next.lanewise(LSHR, 10).and(twoRows).or(next.lanewise(LSHL, 20))));
            own = late.lanewise(LSHR, 10);
            again = again.or(
                    columns.and(own.and(twoRows).or(late.lanewise(LSHL, 20)).not()));
            top = top.and(own.and(row).mul(everyRow));
            middle = middle.and(late.lanewise(LSHR, 20).and(row).mul(everyRow));
            bottom = bottom.and(late.and(row).mul(everyRow));
            top.intoArray(words, at);
            middle.intoArray(words, at + LANES);
            bottom.intoArray(words, at + 2 * LANES);
            rows = guards.sub(top.and(top.add(all))).and(guards);
            placedTop = placedTop.or(top.and(rows.sub(rows.lanewise(LSHR, 9))));
            rows = guards.sub(middle.and(middle.add(all))).and(guards);
            placedMiddle = placedMiddle.or(middle.and(rows.sub(rows.lanewise(LSHR, 9))));
            rows = guards.sub(bottom.and(bottom.add(all))).and(guards);
            placedBottom = placedBottom.or(bottom.and(rows.sub(rows.lanewise(LSHR, 9))));
        }
        placedTop.intoArray(words, PLACED * LANES + lane);
        placedMiddle.intoArray(words, (PLACED + 1) * LANES + lane);
        placedBottom.intoArray(words, (PLACED + 2) * LANES + lane);
        again.and(all).intoArray(words, AGAIN * LANES + lane);
    }

    /** Gives each placed cell of one band to the last digit that has it, and counts candidates. */
    private static void countCandidates(int[] words, int lane, int at) {
        IntVector placed = IntVector.fromArray(SPECIES, words, at + PLACED * LANES);
        IntVector once = IntVector.fromArray(SPECIES, words, at + 24 * LANES);
        IntVector all = IntVector.broadcast(SPECIES, ALL);
        IntVector rows = once.add(all);
        IntVector twice = IntVector.zero(SPECIES);
        IntVector thrice = twice;
        IntVector again = IntVector.fromArray(SPECIES, words, AGAIN * LANES + lane);
        for (int digit = 7; digit >= 0; digit--) {
            IntVector word = IntVector.fromArray(SPECIES, words, at + 3 * digit * LANES);
            IntVector lost = word.and(placed).and(once);
            again = again.or(lost);
            word = word.lanewise(XOR, lost);
            word.intoArray(words, at + 3 * digit * LANES);
            rows = rows.and(word.add(all));
            thrice = thrice.or(twice.and(word));
            twice = twice.or(once.and(word));
            once = once.or(word);
        }
        IntVector singles = once.and(twice.or(placed).not());
        singles.intoArray(words, at + NEW_SINGLES * LANES);
        twice.intoArray(words, at + OPEN * LANES);
        twice.lanewise(XOR, thrice).intoArray(words, at + PAIRS * LANES);
        again.or(singles).intoArray(words, AGAIN * LANES + lane);
        rows.and(GUARDS).or(once).intoArray(words, at + SOUND * LANES);
    }

    private static void report(int[] words, int lane, Events events) {
        VectorMask<Integer> dead = IntVector.fromArray(SPECIES, words, SOUND * LANES + lane)
                .and(IntVector.fromArray(SPECIES, words, (SOUND + 1) * LANES + lane))
                .and(IntVector.fromArray(SPECIES, words, (SOUND + 2) * LANES + lane))
                .lt(ALL | GUARDS);
        VectorMask<Integer> settled =
                IntVector.fromArray(SPECIES, words, AGAIN * LANES + lane).eq(0);
        VectorMask<Integer> full = IntVector.fromArray(SPECIES, words, OPEN * LANES + lane)
                .or(IntVector.fromArray(SPECIES, words, (OPEN + 1) * LANES + lane))
                .or(IntVector.fromArray(SPECIES, words, (OPEN + 2) * LANES + lane))
                .eq(0);
        events.dead |= (int) dead.toLong() << lane;
        events.settled |= (int) settled.toLong() << lane;
        events.full |= (int) full.toLong() << lane;
    }
}
