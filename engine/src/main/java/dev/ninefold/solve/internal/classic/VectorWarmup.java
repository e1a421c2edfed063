package dev.ninefold.solve.internal.classic;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.internal.LaneSweep;
import dev.ninefold.solve.internal.VectorSweep;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides, for the whole JVM, when batches go to the lanes. Vector code crawls until it has been compiled, so a short
 * run is quicker without it. The lanes start once the scalar search has done, or is about to do, as much work as their
 * warm-up costs. Only speed depends on this: both paths give the same answers.
 */
public final class VectorWarmup {
    private static final String MODULE = "jdk.incubator.vector";

    /** Work is counted in guesses. Loading and propagating a puzzle costs about this many. */
    private static final int WORK_PER_PUZZLE = 3;

    private static final long WARM_UP_WORK = 50_000;
    private static final AtomicLong SCALAR_WORK = new AtomicLong();

    private VectorWarmup() {}

    /** Loaded on first use. */
    private static final class Loaded {
        static final Optional<LaneSweep> SWEEP =
                hasOptimisingCompiler() && loadModule() ? Optional.of(new VectorSweep()) : Optional.empty();
    }

    /** Starts the lanes without waiting for work to pile up. Returns the lanes in a vector, or 0 if there are none. */
    public static int start() {
        SCALAR_WORK.set(WARM_UP_WORK);
        return Loaded.SWEEP.isPresent() ? Loaded.SWEEP.get().width() : 0;
    }

    /**
     * Runs the lanes on the puzzles from an index on, if that is worthwhile, and returns whether it did. The outcomes
     * of the puzzles that they leave to another search stay null.
     */
    public static boolean trySolve(Grid[] puzzles, int from, Budget budget, @Nullable Outcome[] outcomes) {
        int count = puzzles.length - from;
        if (count < LaneSweep.LANES
                || SCALAR_WORK.get() + (long) WORK_PER_PUZZLE * count < WARM_UP_WORK
                || !puzzles[from].layout().isClassic()
                || Loaded.SWEEP.isEmpty()) {
            return false;
        }
        recordScalarWork(WARM_UP_WORK);
        new LaneSearch(Loaded.SWEEP.get(), new LaneBatch(puzzles, from, outcomes), budget).run();
        return true;
    }

    /** The lanes for so many digs, if they are worthwhile. */
    public static Optional<LaneSweep> forDigs(int count) {
        boolean due = count >= LaneSweep.LANES / 4 && SCALAR_WORK.get() >= WARM_UP_WORK;
        return due ? Loaded.SWEEP : Optional.empty();
    }

    static void recordScalarPuzzle(long guesses) {
        recordScalarWork(WORK_PER_PUZZLE + guesses);
    }

    private static void recordScalarWork(long work) {
        // Once the lanes are due, threads stop contending for the counter.
        if (SCALAR_WORK.get() < WARM_UP_WORK) {
            SCALAR_WORK.addAndGet(work);
        }
    }

    /** Under {@code -Xint} or {@code -XX:TieredStopAtLevel=1}, vector code would crawl for ever. */
    private static boolean hasOptimisingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return !mode.contains("interpreted") && !mode.contains("emulated-client");
    }

    /**
     * {@code --add-modules} prints a warning and slows every start. A launcher can instead pass {@code --add-exports
     * java.base/jdk.internal.module=ALL-UNNAMED}, which lets the module be loaded here, when it is first wanted.
     */
    private static boolean loadModule() {
        Optional<Module> present = ModuleLayer.boot().findModule(MODULE);
        if (present.isPresent()) {
            // On the module path, the engine's descriptor does not name it.
            VectorWarmup.class.getModule().addReads(present.get());
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, MODULE);
            return true;
        } catch (ReflectiveOperationException _) {
            return false;
        }
    }
}
