package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;
import dev.ninefold.internal.Masks;
import dev.ninefold.logic.Candidate;
import dev.ninefold.logic.Chain;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Step;
import dev.ninefold.logic.Technique;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step being written down, in memory that is used again and again. It becomes a {@link Step} only on demand. */
public final class Draft {
    private final Ints cells = new Ints();
    private final Ints houses = new Ints();

    /** Where each group starts and ends in {@link #cells}. */
    private final Ints groups = new Ints();

    /** Each is {@code cell << 5 | digit}. */
    private final Ints placements = new Ints();

    private final Ints eliminations = new Ints();
    private Marks marks;
    private int digits;
    private int type;
    private @Nullable Supplier<List<Chain>> chains;

    Draft(Marks marks) {
        this.marks = marks;
    }

    Draft clear(Marks current) {
        marks = current;
        cells.clear();
        houses.clear();
        groups.clear();
        placements.clear();
        eliminations.clear();
        digits = 0;
        type = 0;
        chains = null;
        return this;
    }

    public void cell(int cell) {
        cells.add(cell);
    }

    public void cells(int house, int spots) {
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            cells.add(marks.geometry.cellsOf[house][Bits.lowest(rest)]);
        }
    }

    /** Adds cells that play one part together. */
    public void group(Ints members) {
        groups.add(cells.size());
        for (int i = 0; i < members.size(); i++) {
            cells.add(members.get(i));
        }
        groups.add(cells.size());
    }

    public void group(int house, int spots) {
        groups.add(cells.size());
        cells(house, spots);
        groups.add(cells.size());
    }

    public void house(int house) {
        houses.add(house);
    }

    public void digits(int mask) {
        digits |= mask;
    }

    public void type(int number) {
        type = number;
    }

    /** Names a way to trace the chains, which is used, if at all, before the finder's next search. */
    public void chains(Supplier<List<Chain>> tracer) {
        chains = tracer;
    }

    void dropChains() {
        chains = null;
    }

    public void place(int cell, int digit) {
        placements.add(cell << 5 | digit);
    }

    /** Removes those digits of a mask that the cell has. */
    public void eliminate(int cell, int mask) {
        for (int rest = mask & marks.candidates[cell]; rest != 0; rest &= rest - 1) {
            eliminations.add(cell << 5 | Bits.lowest(rest));
        }
    }

    public void eliminate(int house, int spots, int mask) {
        for (int rest = spots; rest != 0; rest &= rest - 1) {
            eliminate(marks.geometry.cellsOf[house][Bits.lowest(rest)], mask);
        }
    }

    /** Removes a digit from every cell that sees all of {@code holders}. */
    public void eliminateSeenBy(Ints holders, int digit) {
        int words = marks.geometry.words;
        for (int w = 0; w < words; w++) {
            long seen = marks.cellsWith[digit * words + w];
            for (int i = 0; i < holders.size(); i++) {
                seen &= marks.geometry.peers[holders.get(i) * words + w];
            }
            for (; seen != 0; seen &= seen - 1) {
                eliminations.add(Bits.lowest(w, seen) << 5 | digit);
            }
        }
    }

    public boolean hasEffect() {
        return placements.size() + eliminations.size() > 0;
    }

    List<Candidate> eliminations() {
        return unpack(eliminations);
    }

    void apply() {
        for (int i = 0; i < eliminations.size(); i++) {
            int cell = eliminations.get(i) >> 5;
            int digit = eliminations.get(i) & 31;
            if ((marks.candidates[cell] >> digit & 1) != 0) {
                marks.eliminate(cell, digit);
            }
        }
        for (int i = 0; i < placements.size(); i++) {
            marks.place(placements.get(i) >> 5, placements.get(i) & 31);
        }
    }

    Step toStep(Technique technique, int rating) {
        Geometry geometry = marks.geometry;
        List<Chain> traced = chains == null ? List.of() : chains.get();
        List<Candidate> mentioned = traced.stream()
                .flatMap(chain -> Stream.concat(
                        Stream.of(chain.assumption()), chain.links().stream().map(Chain.Link::effect)))
                .map(Chain.Fact::candidate)
                .toList();
        int outerDigits = Geometry.translate(digits, geometry.outerDigit);
        Step.Pattern pattern = new Step.Pattern(
                type,
                Stream.concat(
                                IntStream.of(cells.toArray()).mapToObj(cell -> geometry.outerCell[cell]),
                                mentioned.stream().map(Candidate::cell))
                        .distinct()
                        .toList(),
                IntStream.of(houses.toArray())
                        .mapToObj(house -> geometry.houses[house])
                        .toList(),
                Stream.concat(
                                Masks.digits(outerDigits).stream(),
                                mentioned.stream().map(Candidate::digit))
                        .distinct()
                        .sorted()
                        .toList(),
                traced,
                IntStream.range(0, groups.size() / 2).mapToObj(this::groupAt).toList());
        return new Step(technique, new Rating(rating), pattern, unpack(placements), unpack(eliminations));
    }

    private List<Integer> groupAt(int index) {
        return IntStream.range(groups.get(2 * index), groups.get(2 * index + 1))
                .mapToObj(i -> marks.geometry.outerCell[cells.get(i)])
                .sorted()
                .toList();
    }

    private List<Candidate> unpack(Ints packed) {
        return IntStream.of(packed.toArray())
                .mapToObj(each -> marks.geometry.describe(each >> 5, each & 31))
                .distinct()
                .sorted(Comparator.comparingInt(Candidate::cell).thenComparingInt(Candidate::digit))
                .toList();
    }
}
