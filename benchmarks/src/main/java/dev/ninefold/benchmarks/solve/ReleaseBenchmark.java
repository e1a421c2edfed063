package dev.ninefold.benchmarks.solve;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Solver;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * Times the warm solver against that of another release. Both engines are loaded in this JVM and take turns, so that a
 * machine whose speed drifts affects them alike.
 */
public final class ReleaseBenchmark {

    private static final long NANOS_A_FILE = 12_000_000_000L;

    private ReleaseBenchmark() {}

    /** One pass over a file of plain lines, with whichever engine its class loader has. It gives the answers. */
    public static final class Pass implements Supplier<Object> {
        private final PuzzleFile file;

        public Pass(Path lines) throws IOException {
            Solver.startLanes();
            file = new PuzzleFile(
                    Files.readAllLines(lines).stream().map(Grid::parse).toList());
        }

        @Override
        public Object get() {
            List<Object> chunks = new ArrayList<>();
            file.solve(chunks::add);
            return chunks;
        }
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        BenchmarkArguments given = new BenchmarkArguments(arguments).only();
        URL[] path = {
            given.file(0).toUri().toURL(),
            Pass.class.getProtectionDomain().getCodeSource().getLocation()
        };
        try (URLClassLoader release = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            for (Path file : given.files().subList(1, given.files().size())) {
                Object other = release.loadClass(Pass.class.getName())
                        .getConstructor(Path.class)
                        .newInstance(file);
                compare(file, new Pass(file), (Supplier<?>) other);
            }
        }
    }

    private static void compare(Path file, Supplier<?> ours, Supplier<?> theirs) {
        if (!ours.get().toString().equals(theirs.get().toString())) {
            throw new IllegalStateException("the answers differ on " + file);
        }
        List<Double> ratios = new ArrayList<>();
        for (long end = CpuClock.nanos() + NANOS_A_FILE; CpuClock.nanos() < end; ) {
            ratios.add(seconds(theirs) / seconds(ours));
        }
        // The first half is the warm-up.
        List<Double> warm = ratios.stream().skip(ratios.size() / 2).sorted().toList();
        System.out.printf(
                Locale.ROOT, "%-24s %.2fx the speed of that release%n", file.getFileName(), warm.get(warm.size() / 2));
    }

    private static double seconds(Supplier<?> pass) {
        long start = CpuClock.nanos();
        var _ = pass.get();
        return CpuClock.secondsSince(start);
    }
}
