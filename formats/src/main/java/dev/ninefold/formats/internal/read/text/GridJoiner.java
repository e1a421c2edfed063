package dev.ninefold.formats.internal.read.text;

import dev.ninefold.formats.internal.Phrases;
import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ParsedPuzzle;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Joins the grids of a text that belong together: the layers of a board, a jigsaw and its map, a puzzle and the state
 * of its game, a puzzle and its solution. It holds the last puzzle back, since what follows may still be part of it.
 */
final class GridJoiner {

    private static final String MAP = "this is a map of regions; add --variant jigsaw";

    /** A grid with its place and what stood around it. */
    record FoundGrid(long line, GridHeading heading, RawGrid grid, Fields carried, boolean oneLine) {
        FoundGrid with(RawGrid other) {
            return new FoundGrid(line, heading, other, carried, oneLine);
        }
    }

    private record Decoded(FoundGrid found, ParsedPuzzle puzzle) {}

    /** Whether a solution follows each puzzle. The first puzzle settles it for the file. */
    private enum Solutions {
        UNKNOWN,
        FOLLOW,
        ABSENT
    }

    private final EntrySink sink;
    private final GridDecoder decoder;
    private final List<FoundGrid> layers = new ArrayList<>();
    private Solutions solutions = Solutions.UNKNOWN;
    private @Nullable Decoded last;
    private boolean held;

    /** Whether the last puzzle has had its solution, and so can have no other. */
    private boolean solved;

    GridJoiner(EntrySink sink, GridDecoder decoder) {
        this.sink = sink;
        this.decoder = decoder;
    }

    boolean isEmpty() {
        return last == null && layers.isEmpty();
    }

    boolean lastWasLine() {
        return last != null && last.found.oneLine && layers.isEmpty();
    }

    /**
     * If plain lines need no joining from here on, reports the puzzle that is held back and returns true. The caller
     * may then send such lines straight to the sink.
     */
    boolean allowBypass() {
        boolean idle = solutions == Solutions.ABSENT && lastWasLine() && !awaitsMore();
        if (idle) {
            release();
        }
        return idle;
    }

    void add(FoundGrid found) {
        int layer = found.heading.layer();
        boolean layersExpected = layers.isEmpty()
                ? found.grid.hints().layeredBoard() != null
                : layers.getFirst().heading.layer() == 0;
        boolean isLayer = layer > 0
                || (layersExpected
                        && found.grid.cells().size() < 2 * boardOf(found).placesInLayer());
        if (!isLayer
                || (layer > 0
                        && !layers.isEmpty()
                        && layer <= layers.getLast().heading.layer())) {
            joinLayers();
        }
        if (!isLayer) {
            addWhole(found);
            return;
        }
        layers.add(found);
        int expected = boardOf(layers.getFirst()).board().layers();
        if (layers.size() == expected || layer == expected) {
            joinLayers();
        }
    }

    /** The layered board that a grid's hints name, or else the usual one. */
    private static VariantBoard boardOf(FoundGrid found) {
        VariantBoard named = found.grid.hints().layeredBoard();
        return named == null ? VariantBoard.defaultLayered() : named;
    }

    /**
     * Applies something written below the last puzzle to it. If that puzzle has already been reported, the text becomes
     * a damaged entry.
     */
    void amend(UnaryOperator<RawGrid> change, String text) {
        joinLayers();
        if (last != null && held) {
            last = decoded(last.found.with(change.apply(last.found.grid)));
        } else if (last == null || last.found.grid.fault() == null) {
            RawGrid late =
                    RawGrid.damaged(text, CellText.quote(text.strip()) + " follows no puzzle that is still open");
            addWhole(new FoundGrid(last == null ? 1 : last.found.line, GridHeading.NONE, late, Fields.NONE, true));
        }
    }

    /**
     * Called when no more input has arrived. It reports the puzzle that is held back, since someone may be waiting for
     * its answer.
     */
    void pause() {
        if (!awaitsMore()) {
            release();
        }
    }

    void finish() {
        joinLayers();
        release();
    }

    private boolean awaitsMore() {
        return last != null
                && held
                && (last.found.grid.hints().lacksRegions()
                        || last.found.heading.section() == GridHeading.Section.PUZZLE);
    }

    private void addWhole(FoundGrid found) {
        // A program's table of which box each cell is in says nothing new.
        if (!found.grid.hints().isJigsaw()
                && isMap(found.grid)
                && found.grid.hints().areBoxes(found.grid.cells())) {
            return;
        }
        FoundGrid joined = last != null && held ? joined(last.found, found) : null;
        if (joined != null) {
            last = decoded(joined);
            return;
        }
        Decoded next = decoded(found);
        if (last != null && !solved && isSolution(last, next)) {
            solved = true;
            return;
        }
        solved = last != null
                && held
                && last.puzzle.isFull()
                && last.found.heading.announcesSolution()
                && !next.puzzle.isFull()
                && next.puzzle.isExtendedBy(last.puzzle);
        if (!solved) {
            release();
        }
        solutions = solutions == Solutions.UNKNOWN && next.puzzle.isFull() ? Solutions.ABSENT : solutions;
        last = next;
        held = true;
    }

    /** The two as one puzzle, if one is the other's game or its map; otherwise null. */
    private static @Nullable FoundGrid joined(FoundGrid first, FoundGrid second) {
        if (second.heading.section() == GridHeading.Section.STATE) {
            return first.with(first.grid.withEntries(second.grid));
        }
        boolean mapFirst = isMap(first.grid) && !isMap(second.grid);
        FoundGrid puzzle = mapFirst ? second : first;
        RawGrid map = mapFirst ? first.grid : second.grid;
        ShapeHints hints = puzzle.grid.hints();
        if (hints.regions() != null || hints.fault() != null) {
            return null;
        } else if (first.grid.hints().lacksRegions() && (mapFirst || mayBeMap(map))) {
            RawGrid jigsaw = puzzle.grid.withHints(first.grid.hints().withRegions(map.cells()));
            return puzzle.with(jigsaw.withFault(map.fault() == null ? null : "the map of regions: " + map.fault()));
        }
        boolean pair = isMap(map)
                && !isMap(puzzle.grid)
                && map.cells().size() == puzzle.grid.cells().size();
        return pair
                ? puzzle.with(
                        puzzle.grid.withHints(hints.withFault(map.isCageMap() ? GridDecoder.CAGES_UNSUPPORTED : MAP)))
                : null;
    }

    private static boolean isMap(RawGrid grid) {
        boolean full = grid.cells().size() >= 16
                && !grid.cells().contains(".")
                && Collections.frequency(grid.cells(), "0") <= Box.MAX_SIZE;
        return full
                && grid.fault() == null
                && grid.hints().fault() == null
                && (grid.isCageMap()
                        || (grid.cellsLikeANeighbour() > grid.cells().size() / 2
                                && CellText.isRegionMap(grid.cells())));
    }

    /**
     * Whether a grid could be a map of regions, even a damaged one: it has no dots, and fewer zeros than a puzzle has
     * blanks.
     */
    private static boolean mayBeMap(RawGrid grid) {
        int zeros = CellText.count(grid.text(), '0', '0');
        return CellText.blanks(grid.text()) == zeros
                && zeros <= Math.sqrt(grid.cells().size()) + 2;
    }

    private boolean isSolution(Decoded before, Decoded next) {
        Grid givens = before.puzzle.givens();
        boolean fits = next.puzzle.isFull()
                && !before.puzzle.isFull()
                && (givens == null || before.puzzle.isExtendedBy(next.puzzle));
        // Any full grid solves an empty one, which says nothing of the file.
        boolean solves =
                fits && (givens == null || givens.clues() > givens.layout().size() / 2);
        if (solutions == Solutions.UNKNOWN && givens != null) {
            solutions = solves ? Solutions.FOLLOW : Solutions.ABSENT;
        }
        return (solves && solutions == Solutions.FOLLOW) || (fits && next.found.heading.announcesSolution());
    }

    private Decoded decoded(FoundGrid found) {
        boolean map = found.grid.hints().regions() == null && isMap(found.grid) && !found.grid.isCageMap();
        return new Decoded(found, decoder.decode(found.grid.withFault(map ? MAP : null)));
    }

    private void release() {
        if (last != null && held) {
            held = false;
            sink.add(last.found.line, last.puzzle, last.found.heading.label(), last.found.carried);
        }
    }

    private void joinLayers() {
        if (layers.isEmpty()) {
            return;
        }
        List<String> cells = new ArrayList<>();
        FoundGrid first = layers.getFirst();
        VariantBoard board = boardOf(first);
        int expected = board.board().layers();
        String fault =
                layers.size() == expected ? null : Phrases.counted(layers.size(), "layer") + ", expected " + expected;
        for (int i = 0; i < layers.size(); i++) {
            RawGrid layer = layers.get(i).grid;
            cells.addAll(layer.cells());
            if (fault == null && (layer.fault() != null || layer.cells().size() != board.cellsInLayer(i))) {
                String miscount = layer.cells().size() + " cells, expected " + board.cellsInLayer(i);
                fault = "layer " + (i + 1) + ": " + Objects.toString(layer.fault(), miscount);
            }
        }
        layers.clear();
        addWhole(first.with(new RawGrid(cells, first.grid.hints().plus(board.variant())).withFault(fault)));
    }
}
