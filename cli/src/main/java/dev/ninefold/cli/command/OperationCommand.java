package dev.ninefold.cli.command;

import dev.ninefold.cli.arguments.Arguments;
import dev.ninefold.cli.arguments.Usage;
import dev.ninefold.cli.input.CommandInputs;
import dev.ninefold.cli.input.DelayedEndInput;
import dev.ninefold.cli.output.ResultOutput;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.ServerOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.util.List;

/** The command of any operation, run here or on a cluster. */
public record OperationCommand(Operation operation, Terminal terminal) implements Command {
    @Override
    public String name() {
        return operation.toString();
    }

    static List<Option<?>> flags(Operation operation) {
        List<Option<?>> flags = Flags.withFiles(operation.options());
        flags.addAll(List.of(Flags.OUTPUT, Flags.THREADS, Flags.QUIET, Flags.SERVER, ServerOptions.CALLBACK));
        return flags;
    }

    @Override
    public Usage usage() {
        List<Usage.Operand> operands = operation.readsPuzzles()
                ? List.of(new Usage.Operand(
                        "INPUT", "A file, a .gz file, a puzzle, or - for standard input (the default).", true))
                : List.of();
        return new Usage(name(), operation.summary(), flags(operation), operands, operation.examples());
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Options options = Flags.withServerOf(terminal, arguments.options());
        List<String> named = arguments.operands();
        CommandInputs inputs = new CommandInputs(
                named, options.has(Flags.OUTPUT) ? new DelayedEndInput(terminal.in()) : terminal.in());
        options.validate(flags(operation), name());
        if (options.has(ServerOptions.CALLBACK) && !options.has(Flags.SERVER)) {
            throw new OptionException("--callback needs --server, since it is the server that calls");
        }
        Request request = new Request(
                        operation,
                        options.only(operation.options()).without(Flags.PREFACE).without(Flags.NAMES))
                .settled(ResultOutput.format(terminal, options));
        Task task = request.task();
        task.tryOut();
        if (!options.has(WorkOptions.SEED) && !options.isOn(Flags.QUIET)) {
            request.options()
                    .get(WorkOptions.SEED)
                    .ifPresent(seed -> terminal.err().println("seed " + seed));
        }
        OperationJob job = new OperationJob(terminal, request, task, options, named, inputs);
        return new ResultOutput(terminal, options, task).write(job, inputs.files(), job::expectedPuzzles);
    }
}
