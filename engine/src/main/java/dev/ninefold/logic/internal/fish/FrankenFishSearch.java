package dev.ninefold.logic.internal.fish;

import dev.ninefold.grid.House;
import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.FruitlessSearches;
import dev.ninefold.logic.internal.search.ShortestProofs;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Starts from the <em>target</em>, a cell that would lose the digit. The places that it sees may be fins. If the rest
 * of n bases fits in n - 1 covers, a house of the target is the last cover. Bases are boxes and lines of one kind, and
 * covers are boxes and lines of the other kinds. The first base has a place that the target sees, and each later one
 * has a place in a cover so far, so the search stays close to the target on any board.
 */
final class FrankenFishSearch implements Finder {

    private static final int LARGEST = 4;
    private static final int TENTHS_PER_SIZE = 2;
    private static final List<House.Kind> LINES = List.of(House.Kind.ROW, House.Kind.COLUMN, House.Kind.PILLAR);

    private final LayoutTables tables;
    private final int words;
    private final List<House.Kind> kinds;
    private final FruitlessSearches fruitless;

    private final IntList bases = new IntList();
    private final IntList covers = new IntList();

    /** The places of the digit that the target does not see. */
    private final long[] unseen;

    private House.Kind baseKind = House.Kind.ROW;
    private int digit;
    private int target;
    private int size;
    private int work;

    FrankenFishSearch(LayoutTables tables) {
        this.tables = tables;
        words = tables.words;
        kinds = LINES.stream()
                .filter(kind -> Arrays.stream(tables.houses).anyMatch(house -> house.kind() == kind))
                .toList();
        fruitless = new FruitlessSearches(tables.size);
        unseen = new long[words];
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        ShortestProofs found = new ShortestProofs(Technique.FRANKEN_FISH, out);
        for (digit = 0; digit < tables.size; digit++) {
            if (fruitless.canSkip(state.digitVersion, digit) || state.fitsTemplates(digit)) {
                continue;
            }
            long[] places = Arrays.copyOfRange(state.cellsWith, digit * words, (digit + 1) * words);
            for (target = Bits.next(places, 0); target >= 0; target = Bits.next(places, target + 1)) {
                if (!out.isExhausted() && !state.liesOnTemplate(target, digit)) {
                    searchTarget(state, places, found, out);
                }
            }
            if (!out.wantsAll() && !out.isAboveCap(rating(LARGEST))) {
                fruitless.searched(state.digitVersion, digit, out);
            }
        }
        found.finish();
    }

    private static int rating(int size) {
        return Technique.FRANKEN_FISH.baseRating().tenths() + TENTHS_PER_SIZE * (size - 2);
    }

    private void searchTarget(CandidateState state, long[] places, ShortestProofs found, StepCollector out) {
        Arrays.setAll(unseen, w -> places[w] & ~tables.peers[target * words + w]);
        for (size = 2; size <= LARGEST && out.isWorthSeeking(rating(size)); size++) {
            for (House.Kind kind : kinds) {
                baseKind = kind;
                bases.clear();
                covers.clear();
                work = 0;
                boolean any = chooseBase(state, found);
                if (!out.spend(work) || any) {
                    return;
                }
            }
        }
    }

    private boolean chooseBase(CandidateState state, ShortestProofs found) {
        if (bases.size() == size) {
            return covers.size() == size - 1 && offer(state, found);
        }
        long[] tried = new long[Bits.words(tables.houseCount)];
        for (int w = 0; w < words; w++) {
            long near = bases.size() == 0
                    ? state.cellsWith[digit * words + w] & tables.peers[target * words + w]
                    : unseen[w] & cellsOf(covers, w) & ~cellsOf(bases, w);
            for (; near != 0; near &= near - 1) {
                for (int house : tables.housesOf[Bits.lowest(w, near)]) {
                    if (!Bits.has(tried, 0, house) && tryBase(state, house, found)) {
                        return true;
                    }
                    Bits.add(tried, 0, house);
                }
            }
        }
        return false;
    }

    private boolean tryBase(CandidateState state, int house, ShortestProofs found) {
        boolean fits = house < tables.boxCount || tables.houses[house].kind() == baseKind;
        if (!fits
                || holds(house, target)
                || Integer.bitCount(state.places(house, digit)) < 2
                || contains(covers, house)
                || meetsABase(house)) {
            return false;
        }
        bases.add(house);
        boolean any = cover(state, house, found);
        bases.truncate(bases.size() - 1);
        return any;
    }

    /** Covers the unseen places of the newest base in every way, and goes on to the next base. */
    private boolean cover(CandidateState state, int base, ShortestProofs found) {
        work++;
        int cell = firstUncovered(base);
        if (cell < 0) {
            return chooseBase(state, found);
        }
        for (int house : tables.housesOf[cell]) {
            if (covers.size() < size - 1 && mayCover(house)) {
                covers.add(house);
                boolean any = cover(state, base, found);
                covers.truncate(covers.size() - 1);
                if (any) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean mayCover(int house) {
        return tables.houses[house].kind() != baseKind && !contains(bases, house);
    }

    private int firstUncovered(int house) {
        for (int w = 0; w < words; w++) {
            long cells = unseen[w] & tables.cellSets[house * words + w] & ~cellsOf(covers, w);
            if (cells != 0) {
                return Bits.lowest(w, cells);
            }
        }
        return -1;
    }

    private boolean meetsABase(int house) {
        for (int w = 0; w < words; w++) {
            if ((unseen[w] & tables.cellSets[house * words + w] & cellsOf(bases, w)) != 0) {
                return true;
            }
        }
        return false;
    }

    private long cellsOf(IntList houses, int w) {
        long cells = 0;
        for (int i = 0; i < houses.size(); i++) {
            cells |= tables.cellSets[houses.get(i) * words + w];
        }
        return cells;
    }

    private boolean holds(int house, int cell) {
        return Bits.has(tables.cellSets, house * words, cell);
    }

    private static boolean contains(IntList list, int value) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i) == value) {
                return true;
            }
        }
        return false;
    }

    /** Tries each house of the target as the last cover. */
    private boolean offer(CandidateState state, ShortestProofs found) {
        boolean any = false;
        for (int last : tables.housesOf[target]) {
            if (mayCover(last) && !contains(covers, last)) {
                FoundFish fish = new FoundFish(
                        state,
                        digit,
                        IntStream.of(bases.toArray()).sorted().toArray(),
                        IntList.appended(covers.toArray(), last));
                if (fish.isFranken()) {
                    found.offer(rating(size), fish.fins().length, fish::describe);
                    any = true;
                }
            }
        }
        return any;
    }

    /** One fish. */
    private static final class FoundFish {

        private final CandidateState state;
        private final int digit;
        private final int[] bases;
        private final int[] covers;

        FoundFish(CandidateState state, int digit, int[] bases, int[] covers) {
            this.state = state;
            this.digit = digit;
            this.bases = bases;
            this.covers = covers;
        }

        /** Whether it has a box, and no cover that serves one base alone, as in a smaller fish that was padded. */
        boolean isFranken() {
            return IntStream.concat(IntStream.of(bases), IntStream.of(covers))
                            .anyMatch(house -> house < state.tables.boxCount)
                    && IntStream.range(0, covers.length)
                            .allMatch(i -> placesOf(covers[i])
                                            .filter(cell -> count(bases, cell) > 0)
                                            .count()
                                    > (i < covers.length - 1 ? 1 : 0));
        }

        private IntStream placesOf(int... houses) {
            return IntStream.of(houses)
                    .flatMap(house -> IntStream.of(state.tables.cellsOf[house]))
                    .filter(cell -> (state.candidates[cell] >> digit & 1) != 0)
                    .distinct();
        }

        private long count(int[] houses, int cell) {
            return IntStream.of(houses)
                    .filter(house -> state.tables.spot(house, cell) != 0)
                    .count();
        }

        int[] fins() {
            return placesOf(bases)
                    .filter(cell -> count(bases, cell) > 1 || count(covers, cell) == 0)
                    .toArray();
        }

        void describe(StepBuilder step) {
            int[] fins = fins();
            placesOf(covers)
                    .filter(cell -> count(covers, cell) > count(bases, cell))
                    .filter(cell -> IntStream.of(fins).allMatch(fin -> state.tables.sees(cell, fin)))
                    .forEach(cell -> step.eliminate(cell, 1 << digit));
            placesOf(bases).forEach(step::cell);
            if (fins.length > 0) {
                IntList group = new IntList();
                IntStream.of(fins).forEach(group::add);
                step.group(group);
            }
            IntStream.concat(IntStream.of(bases), IntStream.of(covers).sorted()).forEach(step::house);
            step.digits(1 << digit);
        }
    }
}
