package dev.ninefold.benchmarks;

import dev.ninefold.solve.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Interactive Sudoku Solver, running under Node.js, which is given one puzzle at a time in its own notation. */
public final class IssPeer implements AutoCloseable {
    /** What it says of a puzzle, and how long building its solver and searching took. */
    public record Answer(Status status, double millis) {}

    private final Process process;

    /** @param folder where its source is */
    public IssPeer(String folder) throws IOException {
        Path driver = Path.of(System.getProperty("ninefold.root"), "benchmarks", "iss-peer.mjs");
        process = new ProcessBuilder("node", driver.toString(), folder)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    public Answer solve(String puzzle) throws IOException {
        process.outputWriter(StandardCharsets.UTF_8).append(puzzle).append('\n').flush();
        String reply = process.inputReader(StandardCharsets.UTF_8).readLine();
        if (reply == null) {
            throw new IOException("the peer ended on " + puzzle);
        }
        String[] parts = reply.split(" ", 2);
        return new Answer(
                List.of(Status.NONE, Status.UNIQUE, Status.MULTIPLE).get(Integer.parseInt(parts[0])),
                Double.parseDouble(parts[1]));
    }

    @Override
    public void close() {
        process.destroy();
    }
}
