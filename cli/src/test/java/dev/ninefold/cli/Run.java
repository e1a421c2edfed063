package dev.ninefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One run of the command line inside the test's JVM. */
record Run(int status, String out, String err) {
    static Run of(Object... args) {
        return piping("", args);
    }

    static Run piping(String input, Object... args) {
        return run(input, false, Map.of(), args);
    }

    static Run run(String input, boolean screen, Map<String, String> environment, Object... args) {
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
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
