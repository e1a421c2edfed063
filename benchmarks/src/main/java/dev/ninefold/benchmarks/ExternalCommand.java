package dev.ninefold.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Another program to run and time, such as a solver to compare with, which the benchmarks call a peer.
 *
 * @param commandLine a command as it would be typed in a shell
 */
public record ExternalCommand(String commandLine) {
    /** What a run took, from start to exit. CPU time is user and system time, over all threads and children. */
    public record Timing(double wallSeconds, double cpuSeconds) {}

    /**
     * Runs the command with further arguments, which the shell does not interpret, and saves its standard output.
     *
     * @throws IOException if the command fails
     */
    public Timing run(Path output, String... arguments) throws IOException, InterruptedException {
        // Only a parent can learn the CPU time of a process that has ended, and Java does not pass it on.
        String script = "TIMEFORMAT=$'\\n%3R %3U %3S'; time { " + commandLine + " \"$@\"; }";
        Process process = new ProcessBuilder(
                        Stream.concat(Stream.of("bash", "-c", script, "peer"), Stream.of(arguments))
                                .toList())
                .redirectOutput(output.toFile())
                .start();
        process.getOutputStream().close();
        String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        int lastLine = errors.lastIndexOf('\n') + 1;
        if (process.waitFor() != 0) {
            throw new IOException(
                    commandLine + " ended with status " + process.exitValue() + ": " + errors.substring(0, lastLine));
        }
        List<Double> seconds = Stream.of(
                        errors.substring(lastLine).replace(',', '.').split(" "))
                .map(Double::valueOf)
                .toList();
        return new Timing(seconds.get(0), seconds.get(1) + seconds.get(2));
    }
}
