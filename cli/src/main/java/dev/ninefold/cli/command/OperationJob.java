package dev.ninefold.cli.command;

import dev.ninefold.cli.input.CommandInputs;
import dev.ninefold.cli.output.EarlyEndNotice;
import dev.ninefold.cli.output.ResultOutput;
import dev.ninefold.cli.output.file.Destination;
import dev.ninefold.cli.remote.GatewayClient;
import dev.ninefold.cli.remote.RemoteRunner;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.GenerateOptions;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.ServerOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.run.ChunkSource;
import dev.ninefold.jobs.run.Chunker;
import dev.ninefold.jobs.run.LocalRunner;
import dev.ninefold.jobs.task.InputlessTask;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One run of an operation's command, here or on a cluster. */
final class OperationJob implements ResultOutput.ResultSource {
    private final Terminal terminal;
    private final Request request;
    private final Task task;
    private final Options options;
    private final List<String> arguments;
    private final CommandInputs inputs;
    private final Optional<RemoteRunner> remote;

    /**
     * @param options every flag that was given
     * @param arguments what named the inputs
     */
    OperationJob(
            Terminal terminal,
            Request request,
            Task task,
            Options options,
            List<String> arguments,
            CommandInputs inputs) {
        this.terminal = terminal;
        this.request = request;
        this.task = task;
        this.options = options;
        this.arguments = arguments;
        this.inputs = inputs;
        remote = options.get(Flags.SERVER)
                .map(server -> new RemoteRunner(new GatewayClient(server, terminal.variable("NINEFOLD_API_KEY"))));
    }

    /** An estimate of the number of puzzles, or -1. Any thread may call it. */
    long expectedPuzzles() {
        return task instanceof InputlessTask generating
                ? generating.count()
                : Math.max(-1, inputs.expectedPuzzles() - (WorkOptions.start(options) - 1));
    }

    @Override
    public void writeTo(ResultWriter writer) throws IOException {
        if (remote.isPresent()) {
            runRemotely(remote.get(), writer);
        } else {
            long cores = Runtime.getRuntime().availableProcessors();
            task.prepareFor(inputs.totalBytes());
            new LocalRunner(options.get(Flags.THREADS).orElse(cores).intValue())
                    .run(
                            options.has(OutputOptions.SORT)
                                    ? task
                                    : task.shownOnlyAs(ResultOutput.format(terminal, options)),
                            chunks(),
                            writer);
        }
    }

    @Override
    public Optional<ResultOutput.Continuation> following(long skipped, long count) {
        Options more = new Options(Map.of(
                WorkOptions.START.name(), Long.toString(WorkOptions.start(options) + skipped),
                GenerateOptions.COUNT.name(), Long.toString(count)));
        Request next = new Request(request.operation(), request.options().overriddenBy(more));
        Task rest = next.task();
        return Optional.of(new ResultOutput.Continuation(
                rest, new OperationJob(terminal, next, rest, options, arguments, inputs)));
    }

    private ChunkSource chunks() {
        if (task instanceof InputlessTask generating) {
            return generating.plan()::forEach;
        }
        return consumer -> {
            Chunker chunker = new Chunker((PuzzleTask) task, consumer);
            try {
                inputs.read(options, WorkOptions.fromStart(options, chunker), chunker::flush);
            } finally {
                chunker.flush();
            }
        };
    }

    private void runRemotely(RemoteRunner runner, ResultWriter writer) throws IOException {
        RemoteRunner.Entries entries = request.operation().readsPuzzles()
                ? (consumer, waiting) -> inputs.read(options, WorkOptions.fromStart(options, consumer), waiting)
                : (_, _) -> {};
        Options sent = options.get(ServerOptions.CALLBACK)
                .map(url -> request.options().withDefault(ServerOptions.CALLBACK, url))
                .orElse(request.options());
        runner.run(new Request(request.operation(), sent), entries, writer, id -> {
            if (!options.isOn(Flags.QUIET)) {
                terminal.err().println("job " + id + " accepted; it runs on if this command is stopped");
            }
        });
    }

    @Override
    public Optional<String> resumeAdvice(Optional<Destination.KeptOutput> kept, boolean bySignal) {
        return remote.flatMap(runner -> ResumeAdvice.forClusterJob(runner, terminal, options, bySignal))
                .or(() -> kept.map(this::forRest));
    }

    private String forRest(Destination.KeptOutput kept) {
        Operation operation = request.operation();
        Options seeded = request.options()
                .get(WorkOptions.SEED)
                .map(seed -> options.withDefault(WorkOptions.SEED, seed))
                .orElse(options);
        boolean keptPuzzles = !operation.readsPuzzles()
                && kept.beside().isPresent()
                && !ResultOutput.format(terminal, options).isBook();
        if (options.isOn(OutputOptions.UNIQUE) && !keptPuzzles) {
            return ResumeAdvice.forWhole(operation, seeded, arguments);
        }
        return ResumeAdvice.forRest(
                operation, seeded, arguments, kept, EarlyEndNotice.firstUnfinished(task, kept.position()));
    }
}
