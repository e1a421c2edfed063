package dev.ninefold.grid;

import dev.ninefold.grid.internal.Cube;
import dev.ninefold.grid.internal.Diagonals;
import dev.ninefold.grid.internal.DisjointGroups;
import dev.ninefold.grid.internal.IrregularRegions;
import dev.ninefold.grid.internal.NoExtraHouses;
import dev.ninefold.grid.internal.OverlappingGrids;
import dev.ninefold.grid.internal.VariantDefinition;
import dev.ninefold.grid.internal.Windows;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A rule or arrangement beyond classic Sudoku. This is the registry of variants: each line names the class that says
 * what the variant means. Stored jobs hold a variant's position in this list, so a new one goes at the end.
 */
public enum Variant {
    /** Both long diagonals are houses. */
    X(new Diagonals(true, true)),
    /** Windows of a box's proportions, one cell apart, are houses. */
    WINDOKU(new Windows()),
    /** Irregular regions take the place of boxes. */
    JIGSAW(new IrregularRegions()),
    /** Five grids, the middle one sharing a corner box with each of the others. */
    SAMURAI(new OverlappingGrids(List.of(
            new OverlappingGrids.Member("top-left", 0, 0),
            new OverlappingGrids.Member("top-right", 0, 12),
            new OverlappingGrids.Member("middle", 6, 6),
            new OverlappingGrids.Member("bottom-left", 12, 0),
            new OverlappingGrids.Member("bottom-right", 12, 12)))),
    /** A cube in which every axis-parallel slice is a Sudoku. */
    CUBE(new Cube(false)),
    /** A cube whose six diagonal planes also have no repeat in their rows and columns. */
    CUBE_X(new Cube(true)),
    /** The long diagonal from the top-left corner is a house. With the other one, this is {@link #X}. */
    MAIN_DIAGONAL(new Diagonals(true, false)),
    /** The long diagonal from the bottom-left corner is a house. */
    RISING_DIAGONAL(new Diagonals(false, true)),
    /** The cells that have the same place in their boxes are a house. */
    DISJOINT(new DisjointGroups()),
    /** Digits a knight's move apart differ. */
    ANTI_KNIGHT(new NoExtraHouses()),
    /** Digits a king's move apart differ. */
    ANTI_KING(new NoExtraHouses()),
    /** Digits that share a side are not consecutive, unless a dot stands between them. */
    NON_CONSECUTIVE(new NoExtraHouses()),
    /** Of digits that share a side, neither is twice the other, unless a dot stands between them. */
    NON_RATIO(new NoExtraHouses()),
    /** Digits that share a side add up to neither 5 nor 10, unless a V or an X stands between them. */
    NON_XV(new NoExtraHouses());

    @SuppressWarnings("ImmutableEnumChecker") // None has state that changes.
    private final VariantDefinition definition;

    Variant(VariantDefinition definition) {
        this.definition = definition;
    }

    /**
     * Reads variants as flags and records write them: {@code classic}, {@code x,windoku}.
     *
     * @throws IllegalArgumentException if a name is unknown
     */
    public static Set<Variant> parse(String names) {
        Set<Variant> variants = EnumSet.noneOf(Variant.class);
        for (String word : names.split(",", -1)) {
            String name = word.strip().toUpperCase(Locale.ROOT).replace('-', '_');
            try {
                if (!name.equals("CLASSIC")) {
                    variants.add(valueOf(name));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("expected " + names() + ", or several with commas", e);
            }
        }
        return variants;
    }

    /** Every name that {@link #parse} takes, for a message: "classic, x or windoku". */
    public static String names() {
        StringBuilder names = new StringBuilder("classic");
        Variant[] all = values();
        for (int i = 0; i < all.length; i++) {
            names.append(i == all.length - 1 ? " or " : ", ").append(all[i]);
        }
        return names.toString();
    }

    /** The board that it brings, which has 3x3 boxes. Empty for a variant that is played on one grid of any size. */
    public Optional<Board> board() {
        return definition.board();
    }

    /** Whether it demands more than houses can say, as {@link #ANTI_KNIGHT} does. */
    public boolean isRule() {
        return definition.isRule();
    }

    VariantDefinition definition() {
        return definition;
    }

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
