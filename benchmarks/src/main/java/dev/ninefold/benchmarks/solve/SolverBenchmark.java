package dev.ninefold.benchmarks.solve;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.ExternalCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Times each classic path on files of proper puzzles, on one warm thread. The peer gets a file as its last argument,
 * and must prove each solution unique and print it on a line. A path whose answers differ from the peer's fails the
 * run.
 */
public final class SolverBenchmark {
    /** Each JVM setup, and the peer too, reports its best trial: a busy machine can only slow a trial down. */
    static final int TRIALS = 5;

    static final double TRIAL_SECONDS = 0.3;

    private static final String VECTORS = "--add-modules=jdk.incubator.vector";

    private record JvmSetup(String name, List<String> flags) {}

    private record Result(String lanes, double secondsPerPuzzle, List<String> answers) {}

    private SolverBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BenchmarkArguments given = new BenchmarkArguments(arguments).only("--peer");
        Optional<ExternalCommand> peer = given.peer("--peer");
        List<Path> files = given.files();
        Path scratch = Files.createTempFile("ninefold-race", ".txt");
        scratch.toFile().deleteOnExit();
        System.out.printf(
                "%-24s %-8s %5s %12s %12s%n",
                "file", "path", "lanes", "us a puzzle", peer.isPresent() ? "x peer" : "x scalar");
        for (Path file : files) {
            Result reference = peer.isPresent() ? runPeer(peer.get(), file, scratch) : null;
            if (reference != null) {
                print(file, "peer", reference, reference);
            }
            for (JvmSetup setup : setups()) {
                Result result = run(setup, file, scratch);
                reference = reference == null ? result : reference;
                if (!result.answers().equals(reference.answers())) {
                    throw new IllegalStateException("the answers of " + setup.name() + " differ on " + file);
                }
                print(file, setup.name(), result, reference);
            }
        }
    }

    private static List<JvmSetup> setups() {
        List<JvmSetup> setups = new ArrayList<>(List.of(new JvmSetup("scalar", List.of())));
        if (List.of("amd64", "x86_64").contains(System.getProperty("os.arch"))) {
            setups.add(new JvmSetup("AVX2", List.of(VECTORS, "-XX:UseAVX=2")));
        }
        setups.add(new JvmSetup("widest", List.of(VECTORS)));
        return setups;
    }

    private static Result run(JvmSetup setup, Path file, Path output) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(setup.flags());
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), SolverTrial.class.getName(), file.toString()));
        new ExternalCommand("command").run(output, command.toArray(String[]::new));
        List<String> lines = Files.readAllLines(output);
        return new Result(lines.get(0), Double.parseDouble(lines.get(1)), lines.subList(2, lines.size()));
    }

    /** The peer reads enough copies of the file to fill a trial, so that its start-up does not count. */
    private static Result runPeer(ExternalCommand peer, Path file, Path output)
            throws IOException, InterruptedException {
        double once = peer.run(output, file.toString()).cpuSeconds();
        List<String> answers = Files.readAllLines(output);
        int copies = (int) Math.ceil(TRIAL_SECONDS / Math.max(once, 0.001));
        Path repeated = Files.createTempFile("ninefold-race", ".txt");
        repeated.toFile().deleteOnExit();
        Files.write(repeated, Collections.nCopies(copies, Files.readString(file).strip()));
        double best = Double.MAX_VALUE;
        for (int trial = 0; trial < TRIALS; trial++) {
            best = Math.min(best, peer.run(output, repeated.toString()).cpuSeconds());
        }
        return new Result("", best / copies / answers.size(), answers);
    }

    private static void print(Path file, String name, Result result, Result reference) {
        System.out.printf(
                "%-24s %-8s %5s %12.3f %12.2f%n",
                file.getFileName(),
                name,
                result.lanes(),
                result.secondsPerPuzzle() * 1e6,
                reference.secondsPerPuzzle() / result.secondsPerPuzzle());
    }
}
