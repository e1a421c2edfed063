package dev.ninefold.benchmarks.harness;

import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.common.Uuid;

/** Starts servers and commands through a launcher, keeps their files in one folder, and ends them when it is closed. */
public final class TestCluster implements AutoCloseable {
    /**
     * JVM options for servers that restart often and share cores, which would spend most of their time in the
     * optimizing compiler.
     */
    public static final String LIGHT_JVM_OPTIONS = "-Xmx600m -XX:+UseSerialGC -XX:TieredStopAtLevel=1";

    /** Ports below the ephemeral range, so that no client takes one while its server is down. */
    private static final AtomicInteger NEXT_PORT =
            new AtomicInteger(Integer.getInteger("ninefold.lowest-port", 20_000) + new Random().nextInt(9000));

    private final Path launcher;
    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private final List<ServerProcess> servers = new CopyOnWriteArrayList<>();
    private final AtomicInteger files = new AtomicInteger();
    private String kafka = "";

    /** A command that has ended. */
    public record Run(int status, Path output, String errors, double seconds) {
        /** The output file. Throws if the command could not finish, which is an exit status above 1. */
        public Path result() throws IOException {
            if (status > 1) {
                throw new IOException("a command failed: " + errors);
            }
            return output;
        }
    }

    public TestCluster(Path launcher, Path folder) {
        this.launcher = launcher;
        this.folder = folder;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> servers.forEach(ServerProcess::kill)));
    }

    /** Uses the checkout's launcher, and a folder under {@code benchmarks/target} that is emptied first. */
    public static TestCluster inCheckout(String name) throws IOException {
        Path root = Path.of(System.getProperty("ninefold.root", "."));
        Path folder = root.resolve("benchmarks/target/clusters").resolve(name);
        FileUtils.deleteDirectory(folder.toFile());
        return new TestCluster(root.resolve("ninefold"), Files.createDirectories(folder));
    }

    public Path folder() {
        return folder;
    }

    /** Sets a variable for all that starts from now on. An empty value unsets it. */
    public TestCluster set(String variable, String value) {
        if (value.isEmpty()) {
            environment.remove(variable);
        } else {
            environment.put(variable, value);
        }
        return this;
    }

    /** The brokers that later servers connect to. */
    public String kafka() {
        return kafka;
    }

    public void useKafka(String brokers) {
        kafka = brokers;
    }

    public ServerProcess standalone(Path data) throws IOException {
        int brokerPort = freePort();
        int port = freePort();
        kafka = "127.0.0.1:" + brokerPort;
        return serve("standalone", port, List.of("--port=" + port, "--data=" + data, "--kafka-port=" + brokerPort));
    }

    public ServerProcess standalone() throws IOException {
        return standalone(folder.resolve("data"));
    }

    /** A gateway, a solver, a grader or a generator. */
    public ServerProcess service(String role, String... options) throws IOException {
        int port = freePort();
        List<String> arguments = new ArrayList<>(List.of(role, "--port=" + port, "--kafka=" + kafka));
        arguments.addAll(List.of(options));
        return serve(role, port, arguments);
    }

    /** Brokers that form one cluster. The first is node 1. */
    public List<ServerProcess> brokers(int count) throws IOException {
        List<Integer> ports = new ArrayList<>();
        List<Integer> controllers = new ArrayList<>();
        List<String> voters = new ArrayList<>();
        for (int node = 1; node <= count; node++) {
            ports.add(freePort());
            controllers.add(freePort());
            voters.add(node + "@127.0.0.1:" + controllers.getLast());
        }
        String clusterId = Uuid.randomUuid().toString();
        List<ServerProcess> brokers = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            brokers.add(broker(
                    ports.get(i),
                    Map.of(
                            "cluster.id",
                            clusterId,
                            "node.id",
                            Integer.toString(i + 1),
                            "listeners",
                            "PLAINTEXT://127.0.0.1:" + ports.get(i) + ",CONTROLLER://127.0.0.1:" + controllers.get(i),
                            "controller.quorum.voters",
                            String.join(",", voters),
                            "controller.quorum.election.timeout.ms",
                            "1000",
                            "broker.session.timeout.ms",
                            "5000",
                            "offsets.topic.replication.factor",
                            Integer.toString(count))));
        }
        kafka = ports.stream().map(port -> "127.0.0.1:" + port).collect(Collectors.joining(","));
        return brokers;
    }

    /** A broker with settings that replace Ninefold's own. */
    public ServerProcess broker(int port, Map<String, String> settings) throws IOException {
        Path file = folder.resolve("broker-" + port + ".properties");
        Properties properties = new Properties();
        properties.putAll(settings);
        try (Writer out = Files.newBufferedWriter(file)) {
            properties.store(out, "");
        }
        set("NINEFOLD_BROKER_SETTINGS", file.toString());
        ServerProcess broker = serve(
                "broker", port, List.of("broker", "--kafka-port=" + port, "--data=" + folder.resolve("data-" + port)));
        set("NINEFOLD_BROKER_SETTINGS", "");
        return broker;
    }

    /** Starts {@code ninefold serve} with arguments that make it listen on {@code port}. */
    public ServerProcess serve(String role, int port, List<String> arguments) throws IOException {
        List<String> words = new ArrayList<>(arguments);
        words.addFirst("serve");
        return start(role, port, command(words));
    }

    /** Starts any command that listens on {@code port}. */
    public ServerProcess start(String role, int port, ProcessBuilder command) throws IOException {
        String name = role + "-" + port;
        ServerProcess server = new ServerProcess(name, command, folder.resolve(name + ".log"), port);
        servers.add(server);
        return server;
    }

    public void awaitReady() throws IOException, InterruptedException {
        for (ServerProcess server : servers) {
            server.awaitReady();
        }
    }

    /** Kills servers for good. */
    public void forget(ServerProcess... ended) {
        List.of(ended).forEach(ServerProcess::kill);
        servers.removeAll(List.of(ended));
    }

    /** Runs a command to its end. */
    public Run run(String... arguments) throws IOException, InterruptedException {
        Path output = folder.resolve("output-" + files.incrementAndGet());
        long start = System.nanoTime();
        Process process =
                command(List.of(arguments)).redirectOutput(output.toFile()).start();
        try {
            process.getOutputStream().close();
            String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Run(process.waitFor(), output, errors, Await.secondsSince(start));
        } finally {
            process.destroyForcibly();
        }
    }

    public ProcessBuilder command(List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder(launcher.toString()).directory(folder.toFile());
        builder.command().addAll(arguments);
        builder.environment().keySet().removeIf(name -> name.startsWith("NINEFOLD_"));
        builder.environment().putAll(environment);
        return builder;
    }

    public static int freePort() {
        while (true) {
            try (ServerSocket trial =
                    new ServerSocket(NEXT_PORT.getAndIncrement(), 1, InetAddress.getLoopbackAddress())) {
                return trial.getLocalPort();
            } catch (IOException taken) {
                // The next one may be free.
            }
        }
    }

    /** Kills every server. New ones may be started afterwards. */
    @Override
    public void close() {
        servers.forEach(ServerProcess::kill);
        servers.clear();
    }
}
