package dev.ninefold.cli.command;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.cli.arguments.Arguments;
import dev.ninefold.cli.arguments.Usage;
import dev.ninefold.cli.output.ResultOutput;
import dev.ninefold.cli.output.file.Destination;
import dev.ninefold.cli.remote.GatewayClient;
import dev.ninefold.cli.remote.RemoteRunner;
import dev.ninefold.cli.terminal.ExitStatus;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code ninefold jobs}: looks at, cancels and erases the jobs of a cluster. */
public record JobsCommand(Terminal terminal) implements Command {
    private static final List<URI> DEFAULT_SERVER = List.of(URI.create("http://127.0.0.1:8080/"));
    private static final String ROW = "%-32s  %-9s  %-9s  %21s  %s%n";

    private static final List<String> EXAMPLES = List.of(
            "ninefold jobs list",
            "ninefold jobs results ID -o solved.jsonl",
            "ninefold jobs cancel ID",
            "ninefold jobs erase ID");

    private enum Action {
        LIST,
        SHOW,
        RESULTS,
        CANCEL,
        ERASE
    }

    @Override
    public String name() {
        return "jobs";
    }

    static List<Option<?>> flags() {
        List<Option<?>> flags = new ArrayList<>(List.of(Flags.SERVER, Flags.OUTPUT, Flags.QUIET));
        flags.addAll(Flags.withFiles(OutputOptions.ALL));
        return flags;
    }

    @Override
    public Usage usage() {
        List<Usage.Operand> operands = List.of(
                new Usage.Operand("ACTION", "list (the default), show, results, cancel or erase.", false),
                new Usage.Operand("ID", "The job.", false));
        return new Usage(
                name(), "List, show, download, cancel or erase the jobs of a cluster.", flags(), operands, EXAMPLES);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Options options = Flags.withServerOf(terminal, arguments.options());
        options.validate(flags(), name());
        String id = arguments.operand(1, "");
        GatewayClient gateway = new GatewayClient(
                options.get(Flags.SERVER).orElse(DEFAULT_SERVER), terminal.variable("NINEFOLD_API_KEY"));
        switch (action(arguments, id)) {
            case LIST -> list(gateway);
            case SHOW -> print(gateway.json("GET", GatewayClient.jobPath(id)).toPrettyString() + "\n");
            case CANCEL ->
                print(gateway.json("DELETE", GatewayClient.jobPath(id)).toPrettyString() + "\n");
            case ERASE ->
                print(gateway.json("DELETE", GatewayClient.jobPath(id) + "?erase=true")
                                .toPrettyString() + "\n");
            case RESULTS -> {
                return results(gateway, id, options);
            }
        }
        return ExitStatus.ALL_PROPER;
    }

    private Action action(Arguments arguments, String id) {
        String word = arguments.operand(0, "list");
        for (Action action : Action.values()) {
            if (action.name().equalsIgnoreCase(word) && id.isEmpty() == (action == Action.LIST)) {
                return action;
            }
        }
        throw usage().refusal("expected 'list', 'show ID', 'results ID', 'cancel ID' or 'erase ID'");
    }

    private void list(GatewayClient gateway) throws IOException {
        JsonNode page = gateway.json("GET", "v1/jobs");
        print(String.format(Locale.ROOT, ROW, "ID", "OPERATION", "STATE", "COMPLETED", "CREATED"));
        while (true) {
            for (JsonNode job : page.path("jobs")) {
                print(String.format(
                        Locale.ROOT,
                        ROW,
                        job.path("id").asText(),
                        job.path("operation").asText(),
                        job.path("state").asText(),
                        job.path("completed").asText() + "/" + job.path("total").asText(),
                        job.path("created").asText()));
            }
            if (!page.hasNonNull("next")) {
                return;
            }
            page = gateway.json(
                    "GET",
                    "v1/jobs?after=" + GatewayClient.encode(page.path("next").asText()));
        }
    }

    private int results(GatewayClient gateway, String id, Options options) throws IOException {
        JsonNode job = gateway.json("GET", GatewayClient.jobPath(id));
        Map<String, String> texts = new HashMap<>();
        job.path("options")
                .properties()
                .forEach(option -> texts.put(option.getKey(), option.getValue().asText()));
        Request request = new Request(Operation.named(job.path("operation").asText()), new Options(texts));
        Download download = new Download(new RemoteRunner(gateway), id, terminal, options);
        return new ResultOutput(terminal, options, request.task())
                .write(download, List.of(), job.path("total")::asLong);
    }

    private record Download(RemoteRunner runner, String id, Terminal terminal, Options options)
            implements ResultOutput.ResultSource {
        @Override
        public void writeTo(ResultWriter writer) throws IOException {
            runner.download(id, writer);
        }

        @Override
        public Optional<String> resumeAdvice(Optional<Destination.KeptOutput> kept, boolean bySignal) {
            return ResumeAdvice.forClusterJob(runner, terminal, options, bySignal);
        }
    }

    private void print(String text) throws IOException {
        terminal.out().write(text.getBytes(StandardCharsets.UTF_8));
    }
}
