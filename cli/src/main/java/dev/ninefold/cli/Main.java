package dev.ninefold.cli;

import dev.ninefold.cli.arguments.ArgumentParser;
import dev.ninefold.cli.arguments.Arguments;
import dev.ninefold.cli.arguments.HelpPages;
import dev.ninefold.cli.arguments.Usage;
import dev.ninefold.cli.command.Command;
import dev.ninefold.cli.command.CompletionCommand;
import dev.ninefold.cli.command.JobsCommand;
import dev.ninefold.cli.command.OperationCommand;
import dev.ninefold.cli.command.ServeCommand;
import dev.ninefold.cli.terminal.ExitStatus;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.StandardOutput;
import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.option.OptionException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Picks the command, and turns whatever goes wrong into one sentence and an exit status. */
public final class Main {
    private static final Usage PROGRAM = new Usage(
            "",
            "A Sudoku engine, on this machine or on a cluster.",
            List.of(Flags.VERSION),
            List.of(),
            List.of("ninefold solve puzzles.txt", "ninefold serve", "ninefold solve --help"));

    private final Terminal terminal;
    private final List<Command> commands = new ArrayList<>();

    Main(Terminal terminal) {
        this.terminal = terminal;
        for (Operation operation : Operation.values()) {
            commands.add(new OperationCommand(operation, terminal));
        }
        commands.add(new ServeCommand(terminal));
        commands.add(new JobsCommand(terminal));
        commands.add(new CompletionCommand(terminal, this::help));
    }

    public static void main(String[] args) {
        int status = new Main(Terminal.ofProcess()).run(args);
        // System.exit opens every jar in search of a logger, which adds a quarter to a short run. Other threads are
        // daemons.
        if (status != ExitStatus.ALL_PROPER) {
            System.exit(status);
        }
    }

    int run(String... args) {
        try {
            return dispatch(List.of(args));
        } catch (OptionException e) {
            return fail(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return fail(e);
        } catch (UncheckedIOException e) {
            return fail(Objects.requireNonNull(e.getCause()));
        } catch (OutOfMemoryError e) {
            return fail("out of memory; use fewer --threads, or a larger heap such as JAVA_OPTS=-Xmx1g");
        } catch (RuntimeException | Error e) {
            // An uncaught exception would exit with 1, which to a caller means that all results were written.
            e.printStackTrace(terminal.err());
            return fail("this is a fault in Ninefold; please report it");
        }
    }

    private int dispatch(List<String> words) throws IOException {
        String first = words.isEmpty() ? "--" : words.getFirst();
        for (Command command : commands) {
            if (command.name().equals(first)) {
                Arguments arguments = ArgumentParser.parse(command.usage(), words.subList(1, words.size()));
                return arguments.wantsHelp() ? print(help().page(first)) : command.run(arguments);
            }
        }
        if (!first.startsWith("-")) {
            throw PROGRAM.refusal("there is no command '" + first + "'");
        }
        Arguments arguments = ArgumentParser.parse(PROGRAM, words);
        if (arguments.wantsHelp()) {
            return print(help().page(""));
        } else if (arguments.options().isOn(Flags.VERSION)) {
            return print("ninefold " + Main.class.getPackage().getImplementationVersion() + "\n");
        }
        terminal.err().print(help().page(""));
        return ExitStatus.FAILED;
    }

    private HelpPages help() {
        return new HelpPages(PROGRAM, commands.stream().map(Command::usage).toList());
    }

    private int print(String text) throws IOException {
        terminal.out().write(text.getBytes(StandardCharsets.UTF_8));
        return ExitStatus.ALL_PROPER;
    }

    private int fail(IOException e) {
        return switch (e) {
            case StandardOutput.ClosedPipeException _ -> ExitStatus.ALL_PROPER;
            case NoSuchFileException missing -> fail(missing.getFile() + ": no such file or folder");
            case AccessDeniedException denied -> fail(denied.getFile() + ": permission denied");
            default -> fail(String.valueOf(e.getMessage()));
        };
    }

    private int fail(String sentence) {
        terminal.err().println("ninefold: " + sentence.replaceAll("\\p{Cc}", " "));
        return ExitStatus.FAILED;
    }
}
