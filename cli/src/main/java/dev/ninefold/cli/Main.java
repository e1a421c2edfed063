package dev.ninefold.cli;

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
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns whatever goes wrong into one sentence and an exit status. */
public final class Main {
    private static final List<String> EXAMPLES =
            List.of("ninefold solve puzzles.txt", "ninefold serve", "ninefold solve --help");

    private final Terminal terminal;
    private final List<Command> commands = new ArrayList<>();

    Main(Terminal terminal) {
        this.terminal = terminal;
        for (Operation operation : Operation.values()) {
            commands.add(new OperationCommand(operation, terminal));
        }
        commands.add(new ServeCommand(terminal));
        commands.add(new JobsCommand(terminal));
        commands.add(new CompletionCommand(terminal, () -> describe(commands)));
    }

    public static void main(String[] args) {
        // picocli would load converters for dates and SQL, which no option uses.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.exit(new Main(Terminal.ofProcess()).run(args));
    }

    int run(String... args) {
        try {
            return dispatch(args);
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            return fail(cause(e) + "; see '" + command + " --help'");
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

    private static String cause(ParameterException e) {
        if (!(e instanceof UnmatchedArgumentException unmatched)) {
            return String.valueOf(e.getMessage());
        }
        String word = unmatched.getUnmatched().getFirst();
        if (unmatched.isUnknownOption()) {
            return "there is no option '" + word + "' here";
        }
        return e.getCommandLine().getParent() == null
                ? "there is no command '" + word + "'"
                : "'" + word + "' has no place here";
    }

    private int dispatch(String[] args) throws IOException {
        Command named = null;
        for (Command command : commands) {
            named = args.length > 0 && command.name().equals(args[0]) ? command : named;
        }
        // Describing only the command that will run saves start-up time.
        CommandLine parser = new CommandLine(describe(named == null ? commands : List.of(named)));
        ParseResult parsed = parser.setExpandAtFiles(false).parseArgs(args);
        for (CommandLine level : parsed.asCommandLineList()) {
            if (level.isUsageHelpRequested()) {
                return print(level.getUsageMessage(CommandLine.Help.Ansi.OFF));
            }
        }
        if (parsed.isVersionHelpRequested()) {
            return print("ninefold " + Main.class.getPackage().getImplementationVersion() + "\n");
        }
        if (named == null) {
            terminal.err().print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
            return ExitStatus.FAILED;
        }
        return named.run(parsed.subcommand());
    }

    private static CommandSpec describe(List<Command> commands) {
        CommandSpec root =
                Flags.command("ninefold", "A Sudoku engine, on this machine or on a cluster.", List.of(), EXAMPLES);
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage().commandListHeading("%nCommands:%n");
        for (Command command : commands) {
            root.addSubcommand(command.name(), command.describe());
        }
        return root;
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
