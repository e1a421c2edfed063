package dev.ninefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ninefold.cli.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One run of the command line inside the test's JVM. */
record CommandRun(int status, String out, String err) {
    static CommandRun of(Object... args) {
        return piping("", args);
    }

    static CommandRun piping(String input, Object... args) {
        return run(input, false, Map.of(), args);
    }

    static CommandRun run(String input, boolean screen, Map<String, String> environment, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintStream(err, true, UTF_8),
                screen,
                false,
                environment);
        int status =
                new Main(terminal).run(Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new CommandRun(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
