package dev.ninefold.cli;

import dev.ninefold.cli.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Runs the everyday commands, as the training run of the JVM's ahead-of-time cache. The launcher records the classes
 * that they load and the profiles of their hot methods, so that later commands start and get up to speed sooner.
 */
final class StartupTraining {

    private static final String PUZZLE =
            "..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......";

    /** Copies of some generated puzzles make a file that is long enough to leave a profile of the bulk path. */
    private static final int COPIES = 30;

    private StartupTraining() {}

    public static void main(String[] args) throws IOException {
        String puzzles = run("generate -n 300 --minimal --seed 1", "");
        Path file = Files.createTempFile("ninefold", ".txt");
        Path output = Files.createTempFile("ninefold", ".txt");
        try {
            Files.writeString(file, puzzles.repeat(COPIES));
            run("solve --threads 2", "", file.toString());
            run("solve --threads 1", "", file.toString(), "-o", output.toString());
        } finally {
            Files.delete(file);
            Files.delete(output);
        }
        run("grade", puzzles);
        run("generate -n 20 --level fiendish --seed 1", "");
        for (String line : List.of(
                "solve " + PUZZLE, "solve --format jsonl", "grade --format csv", "count -", "hint -", "generate")) {
            run(line, (PUZZLE + "\n").repeat(2));
        }
        Main.main(new String[] {"solve", PUZZLE});
    }

    /** Runs a command, as at a terminal if it has any input, and returns its output. */
    private static String run(String line, String input, String... more) {
        List<String> words = new ArrayList<>(List.of(line.split(" ", -1)));
        words.addAll(List.of(more));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PrintStream silence = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        new Main(new Terminal(in, out, silence, !input.isEmpty(), true, Map.of())).run(words.toArray(String[]::new));
        return out.toString(StandardCharsets.UTF_8);
    }
}
