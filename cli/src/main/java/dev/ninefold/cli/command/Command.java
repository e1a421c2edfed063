package dev.ninefold.cli.command;

import dev.ninefold.cli.arguments.Arguments;
import dev.ninefold.cli.arguments.Usage;
import dev.ninefold.cli.terminal.ExitStatus;
import java.io.IOException;

/** A subcommand of {@code ninefold}. */
public interface Command {

    String name();

    Usage usage();

    /** Runs and returns an {@link ExitStatus}. */
    int run(Arguments arguments) throws IOException;
}
