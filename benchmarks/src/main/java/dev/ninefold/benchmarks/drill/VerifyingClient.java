package dev.ninefold.benchmarks.drill;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Submits the same job over and over while faults are injected, and compares each output with that of a local run. */
final class VerifyingClient {
    /** An upload is slowed by about this many pauses of 100 ms, so that faults occur during it. */
    private static final int PAUSES = 20;

    private final TestCluster cluster;
    private final String route;
    private final byte[] body;
    private final Path expected;
    private final Set<String> jobs = new HashSet<>();
    private int failedUploads;

    /** Takes the options as {@code name=value}. */
    VerifyingClient(TestCluster cluster, String operation, @Nullable Path input, String... options)
            throws IOException, InterruptedException {
        this.cluster = cluster;
        route = "/v1/" + operation + "?" + String.join("&", options);
        body = input == null ? new byte[0] : Files.readAllBytes(input);
        List<String> command = new ArrayList<>(List.of(operation, "--format=jsonl"));
        Stream.of(options).forEach(option -> command.add("--" + option));
        if (input != null) {
            command.add(input.toString());
        }
        expected = cluster.run(command.toArray(String[]::new)).result();
    }

    /** The ids of the jobs that were accepted and checked. */
    Set<String> jobs() {
        return jobs;
    }

    int failedUploads() {
        return failedUploads;
    }

    void submitAndVerify(List<ServerProcess> gateways) throws IOException, InterruptedException {
        String id = submit(gateways);
        String urls = gateways.stream().map(ServerProcess::url).collect(Collectors.joining(","));
        TestCluster.Run download;
        // The command resumes a download by itself, but refuses at once if it finds no gateway to begin with.
        do {
            download = cluster.run("jobs", "results", id, "--format=jsonl", "--server=" + urls);
        } while (download.status() > 1 && Files.size(download.output()) == 0 && isOutage(download.errors()));
        if (Files.mismatch(download.result(), expected) >= 0) {
            throw new IllegalStateException("job " + id + " gave " + download.output() + ", not " + expected);
        }
        Files.delete(download.output());
        jobs.add(id);
    }

    private static boolean isOutage(String errors) throws InterruptedException {
        Thread.sleep(1000);
        return Stream.of("cannot reach", "lost the connection", "not available").anyMatch(errors::contains);
    }

    private String submit(List<ServerProcess> gateways) throws IOException, InterruptedException {
        String key = UUID.randomUUID().toString();
        List<String> accepted = new ArrayList<>();
        Await.until(route + " to be accepted", () -> {
            HttpApiClient client = gateways.get((jobs.size() + failedUploads) % gateways.size())
                    .client()
                    .with("Idempotency-Key", key);
            try {
                return client.isReady()
                        && accepted.add(client.submit(route, HttpRequest.BodyPublishers.ofInputStream(this::trickle)));
            } catch (IOException e) {
                failedUploads++;
                return false;
            }
        });
        return accepted.getFirst();
    }

    private InputStream trickle() {
        return new ProxyInputStream(new ByteArrayInputStream(body)) {
            @Override
            protected void afterRead(int count) {
                LockSupport.parkNanos(100_000_000L * PAUSES * count / Math.max(1, body.length));
            }
        };
    }
}
