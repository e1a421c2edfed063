package dev.ninefold.cli.command;

import dev.ninefold.cli.arguments.Arguments;
import dev.ninefold.cli.arguments.Usage;
import dev.ninefold.cli.terminal.ExitStatus;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code ninefold serve}. It checks the options and tells the launcher what to start, and the launcher then becomes
 * that process. So a signal sent to the launcher's process id always reaches the server itself.
 */
public record ServeCommand(Terminal terminal) implements Command {
    /** Names the file that the launcher reads: an application, then its JVM arguments, each ended by a zero byte. */
    public static final String PLAN_VARIABLE = "NINEFOLD_LAUNCH_PLAN";

    private static final String STANDALONE = "standalone";
    private static final String BROKER = "broker";
    private static final String GATEWAY = "gateway";
    private static final long HTTP_PORT = 8080;
    private static final long BROKER_PORT = 9092;

    private static final Option<Long> PORT =
            Option.number("port", 0, 65_535, "HTTP port (default 8080; for a lone worker, any free one).");
    private static final Option<String> HOST =
            new Option<>("host", "HOST", "Address to listen on (default 127.0.0.1).", text -> text);
    private static final Option<Path> DATA =
            new Option<>("data", "DIR", "Folder of the embedded broker (default ~/.local/share/ninefold).", Path::of);
    private static final Option<String> KAFKA =
            new Option<>("kafka", "HOST:PORT", "Use this broker instead of the embedded one.", ServeCommand::brokers);
    private static final Option<Long> KAFKA_PORT = Option.number(
            "kafka-port", 0, 65_535, "Port of the embedded broker (default: any free one; for 'broker', 9092).");
    private static final List<Option<?>> FLAGS = List.of(PORT, HOST, DATA, KAFKA, KAFKA_PORT, Flags.THREADS);

    private static final List<String> EXAMPLES = List.of(
            "ninefold serve",
            "ninefold serve --port 9000 --data ./ninefold-data",
            "ninefold serve solver --kafka 127.0.0.1:9092 --threads 8");

    @Override
    public String name() {
        return "serve";
    }

    private static List<String> roles() {
        List<String> roles = new ArrayList<>(List.of(BROKER, GATEWAY));
        for (Service service : Service.values()) {
            roles.add(service.toString());
        }
        return roles;
    }

    @Override
    public Usage usage() {
        Usage.Operand role = new Usage.Operand("ROLE", "Run only one of " + String.join(", ", roles()) + ".", false);
        return new Usage(
                name(),
                "Run the service: a Kafka broker, the gateway and the workers.",
                FLAGS,
                List.of(role),
                EXAMPLES);
    }

    @Override
    public int run(Arguments arguments) throws IOException {
        Options options = arguments.options();
        options.validate(FLAGS, name());
        String role = arguments.operand(0, STANDALONE);
        if (!role.equals(STANDALONE) && !roles().contains(role)) {
            throw new OptionException("there is no role '" + role + "'; there are " + String.join(", ", roles()));
        }
        if (terminal.variable(PLAN_VARIABLE).isEmpty()) {
            throw new OptionException("serve has to be started through the ninefold launcher");
        }
        Files.writeString(Path.of(terminal.variable(PLAN_VARIABLE)), String.join("\0", plan(role, options)) + "\0");
        return ExitStatus.ALL_PROPER;
    }

    private List<String> plan(String role, Options options) throws IOException {
        boolean worker = !List.of(STANDALONE, BROKER, GATEWAY).contains(role);
        boolean embeds = role.equals(BROKER) || (role.equals(STANDALONE) && !options.has(KAFKA));
        if (embeds ? options.has(KAFKA) : options.has(DATA) || options.has(KAFKA_PORT)) {
            throw new OptionException(
                    "--data and --kafka-port set up the embedded broker, and --kafka replaces it; they do not fit here");
        }
        String host = options.get(HOST).orElse("127.0.0.1");
        List<String> plan = new ArrayList<>(List.of(worker ? role + "-service" : role));
        if (!role.equals(BROKER)) {
            plan.add("-Dquarkus.http.host=" + host);
            plan.add("-Dquarkus.http.port=" + freePort(host, options.get(PORT).orElse(worker ? 0 : HTTP_PORT), PORT));
        }
        if (embeds) {
            // The broker has no authentication, so only the role "broker" listens beyond this machine.
            String brokerHost = role.equals(BROKER) ? host : "127.0.0.1";
            long asked = options.get(KAFKA_PORT).orElse(role.equals(BROKER) ? BROKER_PORT : 0);
            int port = freePort(brokerHost, asked, KAFKA_PORT);
            plan.add("-Dkafka.bootstrap.servers=" + brokerHost + ":" + port);
            plan.add("-Dninefold.broker.host=" + brokerHost);
            plan.add("-Dninefold.broker.port=" + port);
            plan.add("-Dninefold.broker.data="
                    + options.get(DATA).orElseGet(this::dataFolder).toAbsolutePath());
        }
        options.get(KAFKA).ifPresent(brokers -> plan.add("-Dkafka.bootstrap.servers=" + brokers));
        options.get(Flags.THREADS).ifPresent(threads -> plan.add("-Dninefold.threads=" + threads));
        return plan;
    }

    private Path dataFolder() {
        String data = terminal.variable("XDG_DATA_HOME");
        String home = terminal.environment().getOrDefault("HOME", System.getProperty("user.home"));
        return (data.isEmpty() ? Path.of(home, ".local", "share") : Path.of(data)).resolve("ninefold");
    }

    /** Checks that a port is free, and for 0 finds one that is. */
    private static int freePort(String host, long port, Option<Long> option) throws IOException {
        try (ServerSocket trial = new ServerSocket((int) port, 1, InetAddress.getByName(host))) {
            return trial.getLocalPort();
        } catch (IOException e) {
            throw new IOException(
                    "cannot listen on port " + port + " of " + host + " (" + e.getMessage()
                            + "); choose another with --" + option.name() + " or --host",
                    e);
        }
    }

    private static String brokers(String text) {
        if (!text.matches("[^,\\s]+:\\d{1,5}(,[^,\\s]+:\\d{1,5})*")) {
            throw new IllegalArgumentException("expected HOST:PORT, or several with commas between them");
        }
        return text;
    }
}
