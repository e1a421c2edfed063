package dev.ninefold.cli;

import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.grid.Grid;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * Runs the everyday commands once, as the training run of the JVM's ahead-of-time cache. The launcher records the
 * classes that it loads, so that later commands start faster.
 */
final class StartupTraining {
    private static final String PUZZLE =
            "..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......";

    private StartupTraining() {}

    public static void main(String[] args) {
        byte[] two = (Grid.parse(PUZZLE) + "\n").repeat(2).getBytes(StandardCharsets.UTF_8);
        for (String line : new String[] {
            "solve " + PUZZLE,
            "solve --format jsonl",
            "count -",
            "grade -",
            "hint -",
            "generate --level difficult --seed 1",
            "--help"
        }) {
            OutputStream nowhere = OutputStream.nullOutputStream();
            PrintStream silence = new PrintStream(nowhere, false, StandardCharsets.UTF_8);
            new Main(new Terminal(new ByteArrayInputStream(two), nowhere, silence, true, false, Map.of()))
                    .run(line.split(" ", -1));
        }
    }
}
