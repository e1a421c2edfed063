package dev.ninefold.benchmarks.harness;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;

/** One {@code ninefold serve} process, which can be killed, paused and started again. It keeps its port and its log. */
public final class ServerProcess {
    /** A broker has no health route, so it is ready when it says so. */
    private static final String BROKER_READY = "Kafka is ready";

    private final String name;
    private final ProcessBuilder command;
    private final Path log;
    private final int port;
    private final boolean broker;
    private Process process;
    private int logBeforeStart;

    ServerProcess(String name, ProcessBuilder command, Path log, int port) throws IOException {
        this.name = name;
        this.command = command.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        this.log = log;
        this.port = port;
        broker = name.startsWith("broker-");
        process = command.start();
    }

    /** The HTTP port or, for a broker, Kafka's. */
    public int port() {
        return port;
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    public HttpApiClient client() {
        return new HttpApiClient(url());
    }

    public long pid() {
        return process.pid();
    }

    public ServerProcess awaitReady() throws IOException, InterruptedException {
        return await("ready", () -> broker ? logSinceStart().contains(BROKER_READY) : client().isReady());
    }

    /** Waits until it answers over HTTP, ready or not. */
    public ServerProcess awaitLive() throws IOException, InterruptedException {
        return await("live", () -> {
            try {
                return client().get("/q/health/live").statusCode() == HttpURLConnection.HTTP_OK;
            } catch (IOException notListening) {
                return false;
            }
        });
    }

    private ServerProcess await(String state, Await.Condition reached) throws IOException, InterruptedException {
        Await.until(name + " to be " + state, () -> {
            if (!process.isAlive()) {
                throw new IOException(name + " has ended: " + logSinceStart());
            }
            return reached.holds();
        });
        return this;
    }

    public void restart() throws IOException {
        logBeforeStart = log().length();
        process = command.start();
    }

    /** SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** SIGTERM. */
    public void terminate() throws IOException, InterruptedException {
        process.destroy();
        Await.until(name + " to stop", () -> !process.isAlive());
    }

    public void pause() throws IOException, InterruptedException {
        signal("STOP");
    }

    public void resume() throws IOException, InterruptedException {
        signal("CONT");
    }

    private void signal(String signal) throws IOException, InterruptedException {
        if (new ProcessBuilder("bash", "-c", "kill -" + signal + " " + pid())
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("cannot signal " + name);
        }
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public double cpuSeconds() {
        return process.info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    public String log() throws IOException {
        return Files.readString(log);
    }

    public String logSinceStart() throws IOException {
        return log().substring(logBeforeStart);
    }

    /** The data folder of a broker or a standalone. */
    public Path data() {
        String flag = "--data=";
        return command.command().stream()
                .filter(word -> word.startsWith(flag))
                .map(word -> Path.of(word.substring(flag.length())))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return name;
    }
}
