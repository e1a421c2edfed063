package dev.ninefold.solve.internal.classic;

import dev.ninefold.solve.internal.LaneSweep;
import dev.ninefold.solve.internal.VectorSweep;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides, for the whole JVM, when batches go to the lanes. Vector code crawls until it has been compiled, so a short
 * run is quicker without it. Once the scalar search has done about as much work as that costs, a thread loads and
 * compiles it while the others go on. Only speed depends on this: both paths give the same answers.
 */
public final class VectorWarmup {
    private static final String MODULE = "jdk.incubator.vector";

    /** For the training run of a start-up cache, which cannot be written once the module has been loaded. */
    private static final String SCALAR_ONLY = "ninefold.scalar";

    /** Work is counted in guesses, of about a microsecond. Loading and propagating a puzzle costs about this many. */
    private static final int WORK_PER_PUZZLE = 3;

    private static final long WARM_UP_WORK = 500_000;

    /** A compiled pass takes about a microsecond, and any other over a hundred. */
    private static final long COMPILED_PASS_NANOS = 20_000;

    /** If no pass is that quick by then, this machine's vectors are of no use. */
    private static final long LONGEST_WARM_UP_NANOS = 10_000_000_000L;

    private static final AtomicLong SCALAR_WORK = new AtomicLong();

    private static volatile @Nullable LaneSweep ready;

    private VectorWarmup() {}

    /** Loaded on first use. */
    private static final class Loaded {
        static final Optional<LaneSweep> SWEEP =
                !Boolean.getBoolean(SCALAR_ONLY) && hasOptimisingCompiler() && loadModule()
                        ? Optional.of(afterOnePass(new VectorSweep()))
                        : Optional.empty();
    }

    /** Code that is compiled before all its classes have been loaded keeps its vectors on the heap for good. */
    private static LaneSweep afterOnePass(LaneSweep sweep) {
        sweep.pass(new int[LaneSweep.WORDS * LaneSweep.LANES], new LaneSweep.Events());
        return sweep;
    }

    /** Starts the lanes without waiting for work to pile up. Returns the lanes in a vector, or 0 if there are none. */
    public static int start() {
        SCALAR_WORK.set(WARM_UP_WORK);
        ready = Loaded.SWEEP.orElse(null);
        return Loaded.SWEEP.map(LaneSweep::width).orElse(0);
    }

    /** The lanes for so many searches, if they are worthwhile. */
    public static @Nullable LaneSweep lanesFor(int count) {
        return count < LaneSweep.LANES / 4 ? null : ready;
    }

    static void recordScalarPuzzle(long guesses) {
        recordScalarWork(WORK_PER_PUZZLE + guesses);
    }

    private static void recordScalarWork(long work) {
        // Once the lanes are due, threads stop contending for the counter.
        long before = SCALAR_WORK.get() < WARM_UP_WORK ? SCALAR_WORK.getAndAdd(work) : WARM_UP_WORK;
        if (before < WARM_UP_WORK && before + work >= WARM_UP_WORK) {
            Thread.ofPlatform()
                    .daemon()
                    .name("vector-warm-up")
                    .start(() -> Loaded.SWEEP.ifPresent(VectorWarmup::warmUp));
        }
    }

    private static void warmUp(LaneSweep sweep) {
        int[] words = new int[LaneSweep.WORDS * LaneSweep.LANES];
        LaneSweep.Events events = new LaneSweep.Events();
        long begun = System.nanoTime();
        for (long now = begun; ready == null && now - begun < LONGEST_WARM_UP_NANOS; now = System.nanoTime()) {
            sweep.pass(words, events);
            if (System.nanoTime() - now < COMPILED_PASS_NANOS) {
                ready = sweep;
            }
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
