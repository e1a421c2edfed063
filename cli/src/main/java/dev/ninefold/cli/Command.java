package dev.ninefold.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** A subcommand of {@code ninefold}. */
interface Command {
    int ALL_PROPER = 0;
    int SOME_IMPROPER = 1;
    int FAILED = 2;

    String name();

    CommandSpec describe();

    /** Runs and returns the exit status. */
    int run(ParseResult arguments) throws IOException;
}
