package dev.ninefold.cli.command;

import dev.ninefold.cli.terminal.ExitStatus;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** A subcommand of {@code ninefold}. */
public interface Command {

    String name();

    CommandSpec describe();

    /** Runs and returns an {@link ExitStatus}. */
    int run(ParseResult arguments) throws IOException;
}
