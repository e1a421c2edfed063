package dev.ninefold.generate.internal.setter;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grade.Level;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.internal.IntList;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Covers the grid with connected cages. Easier levels get smaller ones, and more sums with few combinations. */
final class CageSetter implements RuleSetter {
    /** For each level, how many cages in ten are meant to have two, three, four and five cells. */
    private static final int[][] SIZES = {
        {7, 3, 0, 0}, {6, 3, 1, 0}, {4, 4, 2, 0}, {3, 4, 2, 1}, {2, 4, 3, 1}, {1, 4, 3, 2}
    };

    /** For each level, how many times in ten a cage grows towards the sum with the fewest combinations. */
    private static final int[] PREFER_FEW_COMBINATIONS = {9, 8, 6, 4, 1, 0};

    private static final int USUALLY_LARGEST = 5;
    /** A first cut that leaves cells alone is tried so many times. */
    private static final int FIRST_CUTS = 8;

    private static final int CUTS_COMPARED = 4;
    private static final int MOST_COMBINATIONS = 100;

    private final SetterStyle style;
    private final GridImages images;
    private final int row;

    /** A cage with every digit would say only that they differ. */
    private final int largest;

    CageSetter(SetterStyle style) {
        this.style = style;
        images = style.images();
        // Other kinds help to solve it, so its cages can be those of a harder level.
        row = Math.min(SIZES.length, style.level().number() + (style.kinds().size() > 1 ? 1 : 0)) - 1;
        largest = Math.min(images.size - 1, USUALLY_LARGEST + (style.level().compareTo(Level.FIENDISH) >= 0 ? 1 : 0));
    }

    @Override
    public PuzzleKind kind() {
        return PuzzleKind.KILLER;
    }

    @Override
    public Draft draw(Draft draft, SeededRandom random) {
        for (int tries = 1; ; tries++) {
            CagePartition cages = new CagePartition(images, draft.solution());
            int[] cells = random.permutation(draft.layout().cellCount());
            if (cut(cages, cells, row, random) <= mayBeAlone(draft) || tries == FIRST_CUTS) {
                return draft.replacing(List.of(), groups(draft, cages, cells));
            }
        }
    }

    /**
     * Cuts the cell's cage and some beside it anew. Of several ways, it takes the one that removes most candidates at
     * once.
     */
    @Override
    public Optional<Draft> tighten(Draft draft, Position stuck, int cell, SeededRandom random) {
        Draft.Group[] groupOf = groupOfEachCell(draft);
        int[] own = cellsOf(draft, groupOf[cell]);
        int mayBeAlone = mayBeAlone(draft);
        Optional<Draft> best = Optional.empty();
        int bestGain = 0;
        for (int tries = 0; tries < CUTS_COMPARED; tries++) {
            List<Draft.Group> gone = new ArrayList<>();
            addWithImages(groupOf, cell, gone);
            for (int i = own.length < 4 ? 1 + random.nextInt(3) : random.nextInt(3); i > 0; i--) {
                int[] beside = images.beside[own[random.nextInt(own.length)]];
                addWithImages(groupOf, beside[random.nextInt(beside.length)], gone);
            }
            int[] cells = cellsOf(draft, gone);
            random.shuffle(cells);
            CagePartition cages = new CagePartition(images, draft.solution());
            int moreAlone = cut(cages, cells, Math.max(0, row - 1), random) - countAlone(gone);
            int gain = moreAlone > Math.max(0, mayBeAlone) ? 0 : gain(cages, cells, stuck);
            if (gain > bestGain) {
                bestGain = gain;
                best = Optional.of(draft.replacing(gone, groups(draft, cages, cells)));
            }
        }
        return best;
    }

    /** How many candidates of a position no combination of their new cages has. */
    private static int gain(CagePartition cages, int[] cells, Position stuck) {
        int gain = 0;
        for (int cage : cells) {
            if (cages.cageOf(cage) != cage) {
                continue;
            }
            int[] own = cages.cellsOf(cage);
            int possible = 0;
            for (int cell : own) {
                possible |= stuck.possible(cell);
            }
            int used = 0;
            for (int set : DigitMasks.combinations(
                    possible, own.length, DigitMasks.sum(cages.digitsOf(cage)), MOST_COMBINATIONS)) {
                boolean fits = true;
                for (int cell : own) {
                    fits &= (stuck.possible(cell) & set) != 0;
                }
                used |= fits ? set : 0;
            }
            for (int cell : own) {
                gain += Integer.bitCount(stuck.candidates(cell) & ~used);
            }
        }
        return gain;
    }

    private static int countAlone(List<Draft.Group> cages) {
        int alone = 0;
        for (Draft.Group cage : cages) {
            alone += cage.rules().getFirst().cells().size() == 1 ? 1 : 0;
        }
        return alone;
    }

    /**
     * How many more cages may have one cell. Such a cage is a given by another name, which only a symmetry or an easy
     * level excuses.
     */
    private int mayBeAlone(Draft draft) {
        int allowed = style.level() == Level.VERY_EASY ? 8 : style.level() == Level.EASY ? 2 : 0;
        return allowed + images.moves.length / 2 - countAlone(draft.groupsOf(kind()));
    }

    /** Joins a cage with one beside it. */
    @Override
    public Optional<Draft> loosen(Draft draft, Draft.Group group, SeededRandom random) {
        Draft.Group[] groupOf = groupOfEachCell(draft);
        int[] own = cellsOf(draft, group);
        random.shuffle(own);
        for (int cell : own) {
            for (int i : random.permutation(images.beside[cell].length)) {
                List<Draft.Group> gone = new ArrayList<>();
                addWithImages(groupOf, cell, gone);
                addWithImages(groupOf, images.beside[cell][i], gone);
                CagePartition cages = new CagePartition(images, draft.solution());
                gone.forEach(old -> cages.adopt(cellsOf(draft, old)));
                if (cages.tryToJoin(cell, images.beside[cell][i], largest)) {
                    return Optional.of(draft.replacing(gone, groups(draft, cages, cellsOf(draft, gone))));
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean isOptional(Draft draft, Draft.Group group) {
        return false;
    }

    /** Makes cages of some cells that are each alone, and returns how many stay so. */
    private int cut(CagePartition cages, int[] cells, int sizes, SeededRandom random) {
        boolean[] within = new boolean[images.beside.length];
        for (int cell : cells) {
            within[cell] = true;
        }
        boolean[] begun = new boolean[within.length];
        int alone = 0;
        for (int seed = withFewestFreeNeighbours(cages, cells, within, begun);
                seed >= 0;
                seed = withFewestFreeNeighbours(cages, cells, within, begun)) {
            begun[seed] = true;
            int wanted = Math.min(largest, drawSize(sizes, random));
            boolean grew = true;
            while (grew && cages.sizeOf(seed) < wanted) {
                grew = grow(cages, seed, within, random);
            }
            for (int most = 3; cages.sizeOf(seed) == 1 && most <= largest; most++) {
                for (int other : images.beside[seed]) {
                    if (within[other] && cages.tryToJoin(seed, other, most)) {
                        break;
                    }
                }
            }
        }
        for (int cell : cells) {
            alone += cages.sizeOf(cell) == 1 ? 1 : 0;
        }
        return alone;
    }

    /**
     * Of the cells that are alone, the one with the fewest such neighbours, which is the likeliest to be left over; or
     * -1.
     */
    private int withFewestFreeNeighbours(CagePartition cages, int[] cells, boolean[] within, boolean[] begun) {
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int cell : cells) {
            if (!begun[cell] && cages.sizeOf(cell) == 1) {
                int free = 0;
                for (int other : images.beside[cell]) {
                    free += within[other] && cages.sizeOf(other) == 1 ? 1 : 0;
                }
                best = free < fewest ? cell : best;
                fewest = Math.min(fewest, free);
            }
        }
        return best;
    }

    private static int drawSize(int sizes, SeededRandom random) {
        int size = 1;
        for (int lot = random.nextInt(10); lot >= 0; size++) {
            lot -= SIZES[sizes][size - 1];
        }
        return size;
    }

    /** Adds one cell that is alone to a cage. Returns whether there was one to add. */
    private boolean grow(CagePartition cages, int seed, boolean[] within, SeededRandom random) {
        boolean fewCombinations = random.nextInt(10) < PREFER_FEW_COMBINATIONS[row];
        IntList sides = new IntList();
        for (int cell : cages.cellsOf(seed)) {
            for (int other : images.beside[cell]) {
                if (within[other] && cages.sizeOf(other) == 1) {
                    int digits = cages.digitsOf(seed) | cages.digitsOf(other);
                    int offMiddle = Math.abs(2 * DigitMasks.sum(digits) - Integer.bitCount(digits) * (images.size + 1));
                    sides.add(((fewCombinations ? 4 * offMiddle : 0) + random.nextInt(8)) << 20 | cell << 10 | other);
                }
            }
        }
        int[] order = sides.toArray();
        Arrays.sort(order);
        for (int i = order.length - 1; i >= 0; i--) {
            if (cages.tryToJoin(order[i] >> 10 & 1023, order[i] & 1023, largest)) {
                return true;
            }
        }
        return false;
    }

    private List<Draft.Group> groups(Draft draft, CagePartition cages, int[] cells) {
        List<Draft.Group> groups = new ArrayList<>();
        for (int cell : cells) {
            if (cages.cageOf(cell) == cell) {
                int[] own = cages.cellsOf(cell);
                groups.add(new Draft.Group(kind(), List.of(draft.rule("cage", own, List.of(draft.sum(own))))));
            }
        }
        return groups;
    }

    private Draft.Group[] groupOfEachCell(Draft draft) {
        Draft.Group[] groupOf = new Draft.Group[draft.layout().cellCount()];
        for (Draft.Group group : draft.groupsOf(kind())) {
            for (int cell : cellsOf(draft, group)) {
                groupOf[cell] = group;
            }
        }
        return groupOf;
    }

    private void addWithImages(Draft.Group[] groupOf, int cell, List<Draft.Group> groups) {
        for (int[] move : images.moves) {
            if (!groups.contains(groupOf[move[cell]])) {
                groups.add(groupOf[move[cell]]);
            }
        }
    }

    private static int[] cellsOf(Draft draft, Draft.Group cage) {
        return draft.layout().cellsOf(cage.rules().getFirst());
    }

    private static int[] cellsOf(Draft draft, List<Draft.Group> cages) {
        IntList cells = new IntList();
        for (Draft.Group cage : cages) {
            for (int cell : cellsOf(draft, cage)) {
                cells.add(cell);
            }
        }
        return cells.toArray();
    }

    @Override
    public int usuallyKept() {
        return 0;
    }

    @Override
    public boolean drawsOverCells() {
        return false;
    }
}
