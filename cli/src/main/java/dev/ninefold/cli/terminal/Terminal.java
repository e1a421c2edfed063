package dev.ninefold.cli.terminal;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/** The streams and environment of one run. */
public record Terminal(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean outIsScreen,
        boolean errIsScreen,
        Map<String, String> environment) {

    /** Java cannot tell which single stream is a terminal, so the launcher passes that in. */
    public static Terminal ofProcess() {
        String screens = System.getProperty("ninefold.screens", "");
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                new StandardOutput(new FileOutputStream(FileDescriptor.out)),
                System.err,
                screens.contains("out"),
                screens.contains("err"),
                System.getenv());
    }

    /** A variable of the environment, empty if it is not set. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }
}
