package dev.ninefold.cli.command;

import dev.ninefold.cli.output.ResultOutput;
import dev.ninefold.cli.output.file.Destination;
import dev.ninefold.cli.output.file.OutputPosition;
import dev.ninefold.cli.remote.RemoteRunner;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.option.GenerateOptions;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.WorkOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says how to go on after a run that ended early, with a command that is ready to paste into a shell. */
final class ResumeAdvice {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w@%+=:,./-]+");

    private ResumeAdvice() {}

    /**
     * The same command for the puzzles from {@code next} on.
     *
     * @param options those that were given, and the seed if one was chosen
     */
    static String forRest(
            Operation operation, Options options, List<String> inputs, Destination.KeptOutput kept, long next) {
        OutputPosition position = kept.position();
        long done = position.puzzles() - (next == position.last() ? 1 : 0);
        Map<String, String> changes = new HashMap<>();
        changes.put(WorkOptions.START.name(), Long.toString(next));
        changes.put(Flags.OUTPUT.name(), kept.placeForRest(next).toString());
        if (!operation.readsPuzzles()) {
            long left = options.get(GenerateOptions.COUNT).orElse(1L) - done;
            changes.put(GenerateOptions.COUNT.name(), Long.toString(left));
        }
        options.get(OutputOptions.FIRST_NUMBER)
                .ifPresent(first -> changes.put(OutputOptions.FIRST_NUMBER.name(), Long.toString(first + done)));
        if (options.isOn(OutputOptions.UNIQUE)) {
            String earlier = options.has(Flags.EXCLUDE) ? options.texts().get(Flags.EXCLUDE.name()) + "," : "";
            changes.put(Flags.EXCLUDE.name(), earlier + kept.place());
        }
        return "for the rest, " + run(operation, options.overriddenBy(new Options(changes)), inputs);
    }

    /** The same command again, for a {@code --unique} run whose kept part could not be read to exclude it. */
    static String forWhole(Operation operation, Options options, List<String> inputs) {
        return "--unique needs the puzzles before, so for all of them, " + run(operation, options, inputs);
    }

    private static String run(Operation operation, Options options, List<String> inputs) {
        List<String> words = new ArrayList<>(List.of(operation.toString()));
        words.addAll(inputs);
        boolean piped = operation.readsPuzzles() && (inputs.isEmpty() || inputs.contains("-"));
        return "run" + (piped ? " with the same standard input" : "") + ": "
                + commandLine(words, options, OperationCommand.flags(operation));
    }

    /** The command that fetches all of a cluster's job; empty if that would only end the same way. */
    static Optional<String> forClusterJob(RemoteRunner runner, Terminal terminal, Options options, boolean bySignal) {
        // Unless a signal stopped it, a book failed by being too long, and fetching it again would fail too.
        boolean worthFetching =
                bySignal || !ResultOutput.format(terminal, options).isBook();
        return runner.liveJob()
                .filter(_ -> worthFetching)
                .map(id -> "the cluster still has the job; for all of it, run: "
                        + commandLine(List.of("jobs", "results", id), options, JobsCommand.flags()));
    }

    private static String commandLine(List<String> first, Options options, List<Option<?>> flags) {
        List<String> words = new ArrayList<>(first);
        for (Option<?> flag : flags) {
            words.addAll(Flags.arguments(flag, options));
        }
        return words.stream().map(ResumeAdvice::quoted).collect(Collectors.joining(" ", "ninefold ", ""));
    }

    private static String quoted(String word) {
        return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
