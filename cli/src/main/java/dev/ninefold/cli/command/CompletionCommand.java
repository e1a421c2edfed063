package dev.ninefold.cli.command;

import dev.ninefold.cli.terminal.ExitStatus;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code ninefold completion}: prints picocli's completion script for all the commands. */
public record CompletionCommand(Terminal terminal, Supplier<CommandSpec> everything) implements Command {
    @Override
    public String name() {
        return "completion";
    }

    @Override
    public CommandSpec describe() {
        return Flags.command(
                name(),
                "Print a completion script for bash and zsh.",
                List.of(),
                List.of("source <(ninefold completion)"));
    }

    @Override
    public int run(ParseResult arguments) throws IOException {
        String script = AutoComplete.bash("ninefold", new CommandLine(everything.get()));
        terminal.out().write(script.getBytes(StandardCharsets.UTF_8));
        return ExitStatus.ALL_PROPER;
    }
}
