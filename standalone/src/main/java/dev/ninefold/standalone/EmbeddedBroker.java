package dev.ninefold.standalone;

import dev.ninefold.messaging.process.StartupFailure;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** A real Kafka broker, which is its own controller, inside this process. */
final class EmbeddedBroker implements AutoCloseable {
    private static final int NODE = 1;

    /** Names a file of Kafka's own broker settings, which replace Ninefold's. */
    private static final String OVERRIDES = "NINEFOLD_BROKER_SETTINGS";

    private final FileChannel lock;
    private final KafkaRaftServer server;

    private EmbeddedBroker(FileChannel lock, KafkaRaftServer server) {
        this.lock = lock;
        this.server = server;
    }

    /** Starts the broker, or ends the process with a one-line message. */
    static EmbeddedBroker startOrExit(Path data, String host, int port) {
        try {
            return start(data, host, port);
        } catch (Exception e) {
            String cause = e instanceof IllegalStateException ? e.getMessage() : e.toString();
            StartupFailure.halt("cannot start Kafka in " + data + ": " + cause);
            throw new IllegalStateException(e);
        }
    }

    private static EmbeddedBroker start(Path data, String host, int port) throws Exception {
        Path logs = Files.createDirectories(data.resolve("kafka"));
        FileChannel lock = FileChannel.open(data.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            throw new IllegalStateException(
                    "another Ninefold is using it; stop that one, or choose another with --data");
        }
        Properties settings = settings(logs, host, port);
        KafkaConfig config = new KafkaConfig(settings, false);
        if (!Files.exists(logs.resolve("meta.properties"))) {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                    .setNodeId(config.nodeId())
                    .setClusterId(
                            settings.getProperty("cluster.id", Uuid.randomUuid().toString()))
                    .setDirectories(List.of(logs.toString()))
                    .setMetadataLogDirectory(logs.toString())
                    .setControllerListenerName("CONTROLLER")
                    .setReleaseVersion(MetadataVersion.latestProduction())
                    .run();
        }
        KafkaRaftServer server = new KafkaRaftServer(config, Time.SYSTEM);
        server.startup();
        return new EmbeddedBroker(lock, server);
    }

    private static Properties settings(Path logs, String host, int port) throws IOException {
        Properties settings = new Properties();
        try (var fixed = EmbeddedBroker.class.getResourceAsStream("broker.properties")) {
            settings.load(fixed);
        }
        InetAddress address = InetAddress.getByName(host);
        String listener = "PLAINTEXT://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
        String controller = "127.0.0.1:" + freePort();
        settings.put("node.id", Integer.toString(NODE));
        settings.put("log.dirs", logs.toString());
        settings.put("listeners", listener + ",CONTROLLER://" + controller);
        // With no host, Kafka gives clients this machine's name.
        settings.put("advertised.listeners", address.isAnyLocalAddress() ? "PLAINTEXT://:" + port : listener);
        settings.put("controller.quorum.voters", NODE + "@" + controller);
        String overrides = System.getenv(OVERRIDES);
        if (overrides != null) {
            try (Reader file = Files.newBufferedReader(Path.of(overrides))) {
                settings.load(file);
            }
        }
        return settings;
    }

    private static int freePort() throws IOException {
        try (ServerSocket trial = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return trial.getLocalPort();
        }
    }

    @Override
    public void close() throws IOException {
        server.shutdown();
        server.awaitShutdown();
        lock.close();
    }
}
