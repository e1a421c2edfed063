package dev.ninefold.grid;

import dev.ninefold.grid.internal.LayoutBuilder;
import dev.ninefold.grid.internal.ReclaimableCache;
import dev.ninefold.grid.internal.ReclaimableCache.Reclaim;
import dev.ninefold.grid.internal.VariantDefinition;
import dev.ninefold.grid.internal.ruleset.RuleCheck;
import dev.ninefold.grid.internal.ruleset.RulePeers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of Sudoku as data: cells, houses, peers, where each cell is drawn, and any {@linkplain Rule rules} of one
 * puzzle. Layouts are immutable, and equal when their shapes and rules are.
 */
public final class Layout {
    private static final Layout CLASSIC = new Layout(Shape.CLASSIC);

    /** The layouts without regions. There are only a few hundred of those; jigsaws are without number. */
    private static final ReclaimableCache<Shape, Layout> REGULAR = new ReclaimableCache<>(Reclaim.WHEN_MEMORY_IS_SHORT);

    private final Shape shape;
    private final int size;
    private final int cellCount;
    private final Board board;
    private final List<Place> gridCorners;
    private final List<House> houses;
    private final List<House> fullHouses;
    private final List<BitSet> housemates;
    private final List<Rule> rules;
    private final boolean hasRules;
    private final Layout base;
    private final ReclaimableCache<Class<?>, Object> tables;
    /** Found when first asked for, which most searches never do. */
    private volatile @Nullable List<BitSet> peersUnderRules;

    private Layout(Shape shape) {
        this.shape = shape;
        base = this;
        rules = List.of();
        housemates = new ArrayList<>();
        tables = new ReclaimableCache<>(shape.regions() == null ? Reclaim.WHEN_MEMORY_IS_SHORT : Reclaim.AT_ANY_TIME);
        size = shape.box().size();
        List<VariantDefinition> variants = new ArrayList<>();
        boolean anyRule = false;
        for (Variant variant : shape.variants()) {
            variants.add(variant.definition());
            anyRule |= variant.isRule();
        }
        hasRules = anyRule;
        List<House> built = new ArrayList<>();
        LayoutBuilder builder = new LayoutBuilder(
                variants, shape.box(), shape.regions(), (kind, name, cells) -> built.add(new House(kind, name, cells)));
        board = builder.build();
        gridCorners = builder.gridCorners();
        cellCount = board.cellCount();
        houses = List.copyOf(built);
        built.removeIf(house -> house.size() != size);
        fullHouses = List.copyOf(built);
        for (int cell = 0; cell < cellCount; cell++) {
            housemates.add(new BitSet(cellCount));
        }
        for (House house : houses) {
            int[] cells = house.cells();
            for (int cell : cells) {
                for (int other : cells) {
                    housemates.get(cell).set(other, other != cell);
                }
            }
        }
    }

    private Layout(Layout base, List<Rule> rules) {
        this.base = base;
        this.rules = rules;
        hasRules = true;
        shape = base.shape;
        size = base.size;
        cellCount = base.cellCount;
        board = base.board;
        gridCorners = base.gridCorners;
        houses = base.houses;
        fullHouses = base.fullHouses;
        housemates = base.housemates;
        tables = new ReclaimableCache<>(Reclaim.AT_ANY_TIME);
    }

    /** The 9x9 grid with 3x3 boxes. */
    public static Layout classic() {
        return CLASSIC;
    }

    /**
     * The layout of a shape.
     *
     * @throws IllegalArgumentException if the shape cannot be built, such as a jigsaw with uneven regions
     */
    public static Layout of(Shape shape) {
        if (shape.equals(Shape.CLASSIC)) {
            return CLASSIC;
        }
        if (shape.regions() != null) {
            return new Layout(shape);
        }
        Layout known = REGULAR.get(shape);
        return known == null ? REGULAR.share(shape, new Layout(shape)) : known;
    }

    /**
     * The layout of this shape with these rules, in place of any that this one has.
     *
     * @throws IllegalArgumentException with a message that names the rule, if its cells or its value do not suit it or
     *     this layout; and past {@link Rule#MAX_RULES} or {@link Rule#MAX_CELLS}
     */
    public Layout withRules(List<Rule> rules) {
        return rules.isEmpty() ? base : new Layout(base, RuleCheck.checked(rules, base));
    }

    /** All but the {@link #rules}. */
    public Shape shape() {
        return shape;
    }

    /** The layout of the shape alone. */
    public Layout base() {
        return base;
    }

    /** The rules that list their cells. Those of the whole grid are among the variants of the shape. */
    public List<Rule> rules() {
        return rules;
    }

    /** Whether it demands more than its houses say: it has {@link #rules}, or a variant that {@link Variant#isRule}. */
    public boolean hasRules() {
        return hasRules;
    }

    /** The names of all that it demands beyond its houses, each once: {@code anti-knight}, {@code cage}. */
    public List<String> ruleNames() {
        return Stream.concat(
                        shape.variants().stream().filter(Variant::isRule).map(Variant::toString),
                        rules.stream().map(Rule::name).distinct())
                .toList();
    }

    /**
     * If it {@link #hasRules}, the words in which an operation that knows only houses refuses it: "--canonical cannot
     * honour the rules anti-knight, cage".
     */
    public Optional<String> refusalBy(String operation) {
        if (!hasRules) {
            return Optional.empty();
        }
        List<String> names = ruleNames();
        return Optional.of(
                operation + " cannot honour the rule" + (names.size() > 1 ? "s " : " ") + String.join(", ", names));
    }

    /** Throws {@link IllegalArgumentException} with the {@link #refusalBy} an operation, if there is one. */
    public void requireOnlyHouses(String operation) {
        if (hasRules) {
            throw new IllegalArgumentException(refusalBy(operation).orElseThrow());
        }
    }

    /** Whether this is the 9x9 grid with 3x3 boxes and no further rule, which has fast paths of its own. */
    @SuppressWarnings("ReferenceEquality") // Only one instance of it is ever made.
    public boolean isClassic() {
        return this == CLASSIC;
    }

    /** The number of digits. */
    public int size() {
        return size;
    }

    public int cellCount() {
        return cellCount;
    }

    /** Every digit as a mask, in which bit 0 stands for the digit 1. */
    public int allDigits() {
        return (1 << size) - 1;
    }

    /** Every house, always in the same order. */
    public List<House> houses() {
        return houses;
    }

    /**
     * The houses that have a cell for every digit, and so must hold each one. They are in the order of {@link #houses}.
     */
    public List<House> fullHouses() {
        return fullHouses;
    }

    /**
     * The cells that may not repeat this cell's digit, ascending. Under a rule such as a cage, some share no house with
     * it.
     */
    public int[] peers(int cell) {
        return peers().get(cell).stream().toArray();
    }

    /** Whether two different cells may not hold the same digit. */
    public boolean sees(int cell, int other) {
        return peers().get(cell).get(other);
    }

    private List<BitSet> peers() {
        List<BitSet> peers = hasRules ? peersUnderRules : housemates;
        if (peers == null) {
            peers = RulePeers.of(this, housemates);
            peersUnderRules = peers;
        }
        return peers;
    }

    /** The number of layers that the board is drawn in: more than one only for a cube. */
    public int layers() {
        return board.layers();
    }

    /** The height and width of the board, in cells. */
    public int side() {
        return board.side();
    }

    /** The top-left place of each grid on the board: several where grids overlap, and one for each layer of a cube. */
    public List<Place> gridCorners() {
        return gridCorners;
    }

    /** Where a cell is drawn. */
    public Place place(int cell) {
        return board.place(cell);
    }

    /** The cell drawn there, or -1 in a gap or off the board. */
    public int cellAt(int layer, int row, int column) {
        return board.cellAt(layer, row, column);
    }

    /** The cells of one of its {@link #rules}, in the rule's order. */
    public int[] cellsOf(Rule rule) {
        int[] cells = new int[rule.cells().size()];
        for (int i = 0; i < cells.length; i++) {
            Place place = rule.cells().get(i);
            cells[i] = cellAt(place.layer(), place.row(), place.column());
        }
        return cells;
    }

    /** {@code r1c2}, or {@code l3r1c2} in a cube. */
    public String cellName(int cell) {
        return cellPhrase(cell).toString();
    }

    /** The name of a cell as a part of a sentence. */
    public Sentence cellPhrase(int cell) {
        return Sentence.of(new Sentence.Cell(place(cell), layers() > 1));
    }

    /**
     * Look-up tables that an algorithm derives from this layout. Threads that ask at once may each build them, but all
     * get the same instance. Tables that nobody holds may be collected and built again: a jigsaw's at any time, since a
     * list may have a new jigsaw on each line, and the others' when memory is short.
     *
     * @param type the key, which should be a class of the caller's own
     */
    public <T> T tables(Class<T> type, Function<Layout, T> build) {
        Object known = tables.get(type);
        return type.cast(known == null ? tables.share(type, build.apply(this)) : known);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Layout that && shape.equals(that.shape) && rules.equals(that.rules));
    }

    @Override
    public int hashCode() {
        return 31 * shape.hashCode() + rules.hashCode();
    }

    @Override
    public String toString() {
        String names = rules.stream().map(Rule::name).distinct().collect(Collectors.joining(", "));
        return shape.variantNames() + " " + size + "x" + size + (rules.isEmpty() ? "" : " with " + names);
    }
}
