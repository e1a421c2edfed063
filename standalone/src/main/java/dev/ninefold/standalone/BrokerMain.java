package dev.ninefold.standalone;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.logging.ConsoleHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.Logger;

/** {@code ninefold serve broker}: the embedded broker with nothing beside it, and no Quarkus around it. */
public final class BrokerMain {
    private BrokerMain() {}

    public static void main(String[] args) throws InterruptedException {
        logErrorsOnly();
        Path data = Path.of(Objects.requireNonNull(System.getProperty("ninefold.broker.data")));
        String host = System.getProperty("ninefold.broker.host", "127.0.0.1");
        int port = Integer.getInteger("ninefold.broker.port", 9092);
        EmbeddedBroker broker = EmbeddedBroker.startOrExit(data, host, port);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                broker.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        System.err.println("Kafka is ready at " + host + ":" + port + ", with its data in " + data);
        Thread.currentThread().join();
    }

    /** The logging on this class path holds every record back until Quarkus configures it, which will not happen. */
    private static void logErrorsOnly() {
        System.setProperty("java.util.logging.manager", "org.jboss.logmanager.LogManager");
        Logger root = Logger.getLogger("");
        for (Handler handler : root.getHandlers()) {
            root.removeHandler(handler);
        }
        root.addHandler(new ConsoleHandler());
        root.setLevel(Level.SEVERE);
    }
}
