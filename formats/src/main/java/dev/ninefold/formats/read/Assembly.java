package dev.ninefold.formats.read;

import dev.ninefold.formats.internal.PencilMarks;
import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Joins the grids of a text file that belong together: a wrapped puzzle's bands, a cube's slices, a jigsaw and its map, a puzzle and the state of
 * its game, a puzzle and the solution that is printed after it.
 */
final class Assembly {
    private static final int LAYERS = 9;
    private static final int BANDS = 3;

    /** Whether a solution follows each puzzle. The first puzzle settles it for the file. */
    private enum Solutions {
        UNKNOWN,
        FOLLOW,
        ABSENT
    }

    private final Findings findings;
    private final Decoder decoder;
    private final List<Sketch> layers = new ArrayList<>();
    private final List<Sketch> bands = new ArrayList<>();
    private @Nullable Sketch waiting;
    private @Nullable Reading unsolved;
    private Solutions solutions = Solutions.UNKNOWN;

    Assembly(Findings findings, Decoder decoder) {
        this.findings = findings;
        this.decoder = decoder;
    }

    /** Whether a plain line may go straight to the findings. Call {@link #bypassed} if one does. */
    boolean isAtRest() {
        return solutions == Solutions.ABSENT && waiting == null && layers.isEmpty() && bands.isEmpty();
    }

    /** The rules for a cube's next slice: what stood above its first one. */
    Rules rulesOfCube(Rules otherwise) {
        return layers.isEmpty() ? otherwise : layers.getFirst().heading().rules();
    }

    void bypassed() {
        unsolved = null;
    }

    void add(Sketch sketch) {
        boolean band = sketch.cells().size() * BANDS == Cells.CLASSIC && sketch.fault() == null;
        if (!band || (!bands.isEmpty() && sketch.line() != bands.getLast().line() + 1)) {
            endBands();
        }
        if (!band) {
            addWhole(sketch);
            return;
        }
        bands.add(sketch);
        if (bands.size() == BANDS) {
            endBands();
        }
    }

    /** Joins lines of 27 cells, which are the rows of no grid. Too few of them are one damaged puzzle. */
    private void endBands() {
        if (!bands.isEmpty()) {
            Sketch first = bands.getFirst();
            List<String> cells =
                    bands.stream().flatMap(band -> band.cells().stream()).toList();
            bands.clear();
            addWhole(new Sketch(first.line(), first.heading(), cells, null, first.carried()));
        }
    }

    private void addWhole(Sketch sketch) {
        Heading heading = sketch.heading();
        if (heading.section() == Heading.Section.OTHER || completes(sketch)) {
            return;
        }
        boolean slice = heading.layer() > 0
                || (sketch.cells().size() < 2 * Cells.CLASSIC
                        && (heading.rules().isCube() || !layers.isEmpty())
                        && (layers.isEmpty() || layers.getFirst().heading().layer() == 0));
        if (!slice
                || (!layers.isEmpty()
                        && heading.layer() > 0
                        && heading.layer() <= layers.getLast().heading().layer())) {
            endCube();
        }
        if (slice) {
            layers.add(sketch);
            if (layers.size() == LAYERS || heading.layer() == LAYERS) {
                endCube();
            }
        } else if (heading.rules().awaitsRegions() || heading.section() == Heading.Section.PUZZLE) {
            waiting = sketch;
        } else {
            report(sketch, sketch.read(decoder));
        }
    }

    /** Reports a puzzle that needs no assembly. */
    void add(long line, Heading heading, Reading reading) {
        finish();
        report(new Sketch(line, heading, List.of()), reading);
    }

    /** Reports what still waits for more. */
    void finish() {
        endBands();
        release();
        endCube();
    }

    /** Gives a grid to the puzzle that waits for one, if it is the awaited one, and reports that puzzle. */
    private boolean completes(Sketch sketch) {
        Sketch puzzle = waiting;
        if (puzzle == null) {
            return false;
        }
        Rules rules = puzzle.heading().rules();
        if (sketch.heading().section() == Heading.Section.STATE) {
            waiting = null;
            report(puzzle, puzzle.read(decoder).playedTo(sketch.read(decoder)));
            return true;
        } else if (rules.awaitsRegions() && Cells.isRegionMap(puzzle.cells()) && !Cells.isRegionMap(sketch.cells())) {
            waiting = sketch.withRules(rules.withRegions(puzzle.cells()));
            release();
            return true;
        } else if (rules.awaitsRegions() && mayBeMap(sketch.cells())) {
            waiting = sketch.fault() == null
                    ? puzzle.withRules(rules.withRegions(sketch.cells()))
                    : puzzle.withFault("the map of regions: " + sketch.fault());
            release();
            return true;
        }
        release();
        return false;
    }

    /** Even a damaged map has no dots, and no symbol as common as a puzzle's blanks are. */
    private static boolean mayBeMap(List<String> cells) {
        String text = Cells.text(cells);
        int zeros = Cells.count(text, '0', '0');
        return Cells.blanks(text) == zeros && zeros <= Math.sqrt(cells.size()) + 2;
    }

    private void release() {
        Sketch puzzle = waiting;
        if (puzzle != null) {
            waiting = null;
            report(puzzle, puzzle.read(decoder));
        }
    }

    private void endCube() {
        if (layers.isEmpty()) {
            return;
        }
        List<String> cells = new ArrayList<>();
        String fault = layers.size() == LAYERS
                ? null
                : layers.size() + (layers.size() == 1 ? " layer" : " layers") + ", expected " + LAYERS;
        for (int i = 0; i < layers.size(); i++) {
            Sketch layer = layers.get(i);
            cells.addAll(layer.cells());
            if (fault == null && (layer.fault() != null || layer.cells().size() != Cells.CLASSIC)) {
                fault = "layer " + (i + 1) + ": "
                        + Objects.requireNonNullElse(
                                layer.fault(), layer.cells().size() + " cells, expected " + Cells.CLASSIC);
            }
        }
        Sketch first = layers.getFirst();
        layers.clear();
        Sketch cube = new Sketch(first.line(), first.heading(), cells, fault, first.carried())
                .withRules(first.heading().rules().asCube());
        report(cube, cube.read(decoder));
    }

    private void report(Sketch sketch, Reading reading) {
        Reading previous = unsolved;
        Grid grid = reading.givens();
        boolean full = grid != null && !reading.hasBlanks();
        unsolved = full ? null : reading;
        if (previous != null) {
            Grid before = previous.givens();
            // Any full grid solves an empty one, which says nothing of the file.
            boolean fits = full && (before == null || previous.leadsTo(reading));
            boolean solves =
                    fits && (before == null || before.clues() > before.layout().size() / 2);
            if (solutions == Solutions.UNKNOWN && before != null) {
                solutions = solves ? Solutions.FOLLOW : Solutions.ABSENT;
            }
            if ((solves && solutions == Solutions.FOLLOW)
                    || (fits && sketch.heading().announcesSolution())) {
                return;
            }
        }
        if (full && solutions == Solutions.UNKNOWN) {
            solutions = Solutions.ABSENT;
        }
        boolean map = full && Cells.isRegionMap(sketch.cells());
        findings.found(
                sketch.line(),
                map
                        ? Reading.damaged(Cells.text(sketch.cells()), "this is a map of regions; add --variant jigsaw")
                        : withoutIdleMarks(sketch, reading),
                sketch.heading().label(),
                sketch.carried());
    }

    /** A drawing shows candidates whether or not the puzzle had marks. If the givens explain them all, it had none. */
    private static Reading withoutIdleMarks(Sketch sketch, Reading reading) {
        Grid grid = reading.givens();
        if (grid == null
                || !grid.hasMarks()
                || sketch.cells().stream().noneMatch(cell -> cell.startsWith(Cells.CANDIDATES))) {
            return reading;
        }
        for (int cell = 0; cell < grid.layout().cellCount(); cell++) {
            if (grid.digit(cell) == 0 && grid.allowed(cell) != PencilMarks.possible(grid, cell)) {
                return reading;
            }
        }
        return reading.with(grid.withoutMarks(), null);
    }
}
