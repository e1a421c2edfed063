package dev.ninefold.cli.command;

import dev.ninefold.cli.arguments.Arguments;
import dev.ninefold.cli.arguments.HelpPages;
import dev.ninefold.cli.arguments.Usage;
import dev.ninefold.cli.terminal.ExitStatus;
import dev.ninefold.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;

/** {@code ninefold completion}: prints a completion script for all the commands. */
public record CompletionCommand(Terminal terminal, Supplier<HelpPages> help) implements Command {
    @Override
    public String name() {
        return "completion";
    }

    @Override
    public Usage usage() {
        return new Usage(
                name(),
                "Print a completion script for bash and zsh.",
                List.of(),
                List.of(),
                List.of("source <(ninefold completion)"));
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        String script = help.get().completionScript();
        terminal.out().write(script.getBytes(StandardCharsets.UTF_8));
        return ExitStatus.ALL_PROPER;
    }
}
