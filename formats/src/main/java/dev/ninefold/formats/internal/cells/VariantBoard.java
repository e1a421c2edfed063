package dev.ninefold.formats.internal.cells;

import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.grid.Board;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Variant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A variant that is played on a board of its own, with what readers and writers need to know about that board. All of
 * it comes from {@link Variant#board()}, so a variant that the engine gains needs no change in this module.
 *
 * <p>A board is <em>layered</em> if it has several layers, and otherwise <em>flat</em>. Its <em>places</em> are its
 * cells and the gaps between them. Every such board has nine digits.
 */
public record VariantBoard(Variant variant, Board board) {
    /** In the order of the engine's variants. Where several fit an input, the first is taken. */
    public static final List<VariantBoard> ALL = all();

    /** The most cells that any puzzle is written with. */
    public static final int MAX_CELLS = maxCells();

    private static List<VariantBoard> all() {
        List<VariantBoard> all = new ArrayList<>();
        for (Variant variant : Variant.values()) {
            if (variant.board().isPresent()) {
                all.add(new VariantBoard(variant, variant.board().get()));
            }
        }
        return List.copyOf(all);
    }

    private static int maxCells() {
        int most = CellText.CANDIDATE_STRING;
        for (VariantBoard each : ALL) {
            most = Math.max(most, each.cellCount());
        }
        return most;
    }

    /** The flat board that one of these variants brings, or null. */
    public static @Nullable VariantBoard flatAmong(Set<Variant> variants) {
        return variants.isEmpty() ? null : among(variants, false);
    }

    /** The layered board that one of these variants brings, or null. */
    public static @Nullable VariantBoard layeredAmong(Set<Variant> variants) {
        return variants.isEmpty() ? null : among(variants, true);
    }

    private static @Nullable VariantBoard among(Set<Variant> variants, boolean layered) {
        for (VariantBoard each : ALL) {
            if (each.isLayered() == layered && variants.contains(each.variant)) {
                return each;
            }
        }
        return null;
    }

    /** The board that is assumed for a puzzle that is written in layers and names no variant. */
    public static VariantBoard defaultLayered() {
        return Objects.requireNonNull(among(EnumSet.allOf(Variant.class), true));
    }

    /** The board with so many cells. Null if there is none, or if a plain square grid has as many. */
    public static @Nullable VariantBoard withCellCount(int cells) {
        int side = CellText.side(cells);
        if (side == 0 || side > Box.MAX_SIZE) {
            for (VariantBoard each : ALL) {
                if (each.cellCount() == cells) {
                    return each;
                }
            }
        }
        return null;
    }

    /** Whether so many cells could be a flat board that is written with a filler in each gap. */
    public static boolean anyHasPlaces(int places) {
        for (VariantBoard each : ALL) {
            if (each.isFlatWithGaps() && each.placesInLayer() == places) {
                return true;
            }
        }
        return false;
    }

    public boolean isLayered() {
        return board.layers() > 1;
    }

    /** Only such a board can be told from a plain grid by its outline. */
    public boolean isFlatWithGaps() {
        return !isLayered() && cellCount() < placesInLayer();
    }

    public int cellCount() {
        return board.cellCount();
    }

    public int side() {
        return board.side();
    }

    public int placesInLayer() {
        return side() * side();
    }

    /** The number of cells in a row of the first layer. */
    public int rowWidth(int row) {
        return cellsIn(0, row);
    }

    public int cellsInLayer(int layer) {
        return IntStream.range(0, side()).map(row -> cellsIn(layer, row)).sum();
    }

    private int cellsIn(int layer, int row) {
        int cells = 0;
        for (int column = 0; column < side(); column++) {
            cells += board.cellAt(layer, row, column) < 0 ? 0 : 1;
        }
        return cells;
    }

    /** The variant's name as a proper noun, for a message. */
    public String title() {
        return Phrases.capitalised(variant.toString());
    }
}
