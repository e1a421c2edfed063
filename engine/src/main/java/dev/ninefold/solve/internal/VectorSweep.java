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
import java.util.Arrays;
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
        Arrays.fill(words, PLACED * LANES, SOUND * LANES, 0);
        for (int digit = 0; digit < 9; digit++) {
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                bands(words, lane, 3 * digit * LANES + lane);
            }
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                stacks(words, lane, 3 * digit * LANES + lane);
            }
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

    /** The first two rules for one digit, whose words start at {@code at}. It also leaves the cells placed so far. */
    private static void bands(int[] words, int lane, int at) {
        IntVector all = IntVector.broadcast(SPECIES, ALL);
        IntVector guards = IntVector.broadcast(SPECIES, GUARDS);
        IntVector top = IntVector.fromArray(SPECIES, words, at);
        IntVector middle = IntVector.fromArray(SPECIES, words, at + LANES);
        IntVector bottom = IntVector.fromArray(SPECIES, words, at + 2 * LANES);
        IntVector own = top.and(IntVector.fromArray(SPECIES, words, NEW_SINGLES * LANES + lane));
        IntVector less = own.add(all);
        IntVector rows = less.and(guards);
        top = top.and(rows.sub(rows.lanewise(LSHR, 9)).not().or(own.and(less.not())))
                .and(IntVector.fromArray(SPECIES, words, PLACED * LANES + lane).not());
        own = middle.and(IntVector.fromArray(SPECIES, words, (NEW_SINGLES + 1) * LANES + lane));
        less = own.add(all);
        rows = less.and(guards);
        middle = middle.and(rows.sub(rows.lanewise(LSHR, 9)).not().or(own.and(less.not())))
                .and(IntVector.fromArray(SPECIES, words, (PLACED + 1) * LANES + lane)
                        .not());
        own = bottom.and(IntVector.fromArray(SPECIES, words, (NEW_SINGLES + 2) * LANES + lane));
        less = own.add(all);
        rows = less.and(guards);
        bottom = bottom.and(rows.sub(rows.lanewise(LSHR, 9)).not().or(own.and(less.not())))
                .and(IntVector.fromArray(SPECIES, words, (PLACED + 2) * LANES + lane)
                        .not());

        // Bit b of each triad says whether band b has the digit there, so one matching serves all three bands.
        IntVector first = IntVector.broadcast(SPECIES, TRIADS);
        IntVector lowTwo = IntVector.broadcast(SPECIES, 3 * TRIADS);
        IntVector triads = top.or(top.lanewise(LSHR, 1)).or(top.lanewise(LSHR, 2));
        triads = middle.or(middle.lanewise(LSHR, 1)).or(middle.add(middle)).bitwiseBlend(triads, first);
        triads = bottom.and(lowTwo).add(lowTwo).or(bottom).bitwiseBlend(triads, lowTwo);
        IntVector next = triads.lanewise(LSHL, 6).bitwiseBlend(triads.lanewise(LSHR, 3), 63 * FIRST_COLUMN);
        IntVector last = triads.lanewise(LSHL, 3).bitwiseBlend(triads.lanewise(LSHR, 6), 7 * FIRST_COLUMN);
        IntVector twoRows = IntVector.broadcast(SPECIES, (1 << 20) - 1);
        IntVector kept = next.and(last.lanewise(LSHR, 10).and(twoRows).or(last.lanewise(LSHL, 20)))
                .or(last.and(next.lanewise(LSHR, 10).and(twoRows).or(next.lanewise(LSHL, 20))));
        kept = kept.lanewise(LSHR, 10).and(twoRows).or(kept.lanewise(LSHL, 20));
        IntVector seven = IntVector.broadcast(SPECIES, 7);
        top.and(kept.and(first).mul(seven)).intoArray(words, at);
        middle.and(kept.lanewise(LSHR, 1).and(first).mul(seven)).intoArray(words, at + LANES);
        bottom.and(kept.lanewise(LSHR, 2).and(first).mul(seven)).intoArray(words, at + 2 * LANES);
    }

    /** The third rule for one digit, and the cells that it takes by the fourth. */
    private static void stacks(int[] words, int lane, int at) {
        IntVector all = IntVector.broadcast(SPECIES, ALL);
        IntVector guards = IntVector.broadcast(SPECIES, GUARDS);
        IntVector top = IntVector.fromArray(SPECIES, words, at);
        IntVector middle = IntVector.fromArray(SPECIES, words, at + LANES);
        IntVector bottom = IntVector.fromArray(SPECIES, words, at + 2 * LANES);
        IntVector row = IntVector.broadcast(SPECIES, ROW);
        IntVector columns = top.or(top.lanewise(LSHR, 10))
                .or(top.lanewise(LSHR, 20))
                .and(row)
                .or(middle.or(middle.lanewise(LSHR, 10))
                        .or(middle.lanewise(LSHL, 10))
                        .and(ROW << 10))
                .or(bottom.or(bottom.lanewise(LSHL, 10))
                        .or(bottom.lanewise(LSHL, 20))
                        .and(ROW << 20));
        IntVector next = columns.lanewise(LSHL, 2).bitwiseBlend(columns.lanewise(LSHR, 1), 3 * TRIADS);
        IntVector last = columns.add(columns).bitwiseBlend(columns.lanewise(LSHR, 2), TRIADS);
        IntVector twoRows = IntVector.broadcast(SPECIES, (1 << 20) - 1);
        IntVector kept = next.and(last.lanewise(LSHR, 10).and(twoRows).or(last.lanewise(LSHL, 20)))
                .or(last.and(next.lanewise(LSHR, 10).and(twoRows).or(next.lanewise(LSHL, 20))));
        kept = kept.lanewise(LSHR, 10).and(twoRows).or(kept.lanewise(LSHL, 20)).and(columns);
        IntVector.fromArray(SPECIES, words, AGAIN * LANES + lane)
                .or(kept.lanewise(XOR, columns))
                .intoArray(words, AGAIN * LANES + lane);
        IntVector everyRow = IntVector.broadcast(SPECIES, FIRST_COLUMN);
        top = top.and(kept.and(row).mul(everyRow));
        middle = middle.and(kept.lanewise(LSHR, 10).and(row).mul(everyRow));
        bottom = bottom.and(kept.lanewise(LSHR, 20).mul(everyRow));
        top.intoArray(words, at);
        middle.intoArray(words, at + LANES);
        bottom.intoArray(words, at + 2 * LANES);
        IntVector rows = top.and(top.add(all)).add(all).and(guards);
        IntVector.fromArray(SPECIES, words, PLACED * LANES + lane)
                .or(top.and(rows.sub(rows.lanewise(LSHR, 9)).not()))
                .intoArray(words, PLACED * LANES + lane);
        rows = middle.and(middle.add(all)).add(all).and(guards);
        IntVector.fromArray(SPECIES, words, (PLACED + 1) * LANES + lane)
                .or(middle.and(rows.sub(rows.lanewise(LSHR, 9)).not()))
                .intoArray(words, (PLACED + 1) * LANES + lane);
        rows = bottom.and(bottom.add(all)).add(all).and(guards);
        IntVector.fromArray(SPECIES, words, (PLACED + 2) * LANES + lane)
                .or(bottom.and(rows.sub(rows.lanewise(LSHR, 9)).not()))
                .intoArray(words, (PLACED + 2) * LANES + lane);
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
