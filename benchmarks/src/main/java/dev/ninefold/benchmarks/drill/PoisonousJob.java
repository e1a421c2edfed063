package dev.ninefold.benchmarks.drill;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.WorkerReport;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;

/**
 * A job of one chunk that kills every worker that runs it. No real chunk is known to, so this one never ends, and each
 * process that reports it is killed from outside.
 */
final class PoisonousJob {
    private static final String ROUTE = "/v1/solve?strategy=backtrack&max-steps=" + Long.MAX_VALUE;
    private static final String PUZZLE = ".".repeat(625);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration WATCH = Duration.ofSeconds(2);

    private final TestCluster cluster;
    private final List<ServerProcess> gateways;
    private final List<ServerProcess> workers;
    private final Set<String> jobs = ConcurrentHashMap.newKeySet();

    PoisonousJob(TestCluster cluster, List<ServerProcess> gateways, List<ServerProcess> workers) {
        this.cluster = cluster;
        this.gateways = gateways;
        this.workers = workers;
    }

    Set<String> jobs() {
        return jobs;
    }

    /** Submits one, restarts each process that it kills, and returns when it has failed for that reason. */
    void run() throws IOException, InterruptedException {
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster);
                Consumer<String, byte[]> reports = kafka.reader(Map.of("auto.offset.reset", "earliest"))) {
            reports.assign(List.of(new TopicPartition(KafkaNames.DEFAULT.of(Topic.WORKERS), 0)));
            String key = UUID.randomUUID().toString();
            String id =
                    onAnyGateway(client -> client.with("Idempotency-Key", key).submit(ROUTE, PUZZLE));
            jobs.add(id);
            Set<String> killed = new HashSet<>();
            Await.until("the poisonous job to fail", () -> {
                // A turn is short, so the reports are watched without a break for most of the time.
                for (long start = System.nanoTime(); System.nanoTime() - start < WATCH.toNanos(); ) {
                    killRunners(id, reports.poll(POLL), killed);
                }
                return !onAnyGateway(client -> field(client, id, "state")).equals("running");
            });
            String error = onAnyGateway(client -> field(client, id, "error"));
            if (!error.contains("killed")) {
                throw new IllegalStateException("the poisonous job " + id + " ended with the error " + error);
            }
        }
    }

    private void killRunners(String job, ConsumerRecords<String, byte[]> reports, Set<String> killed)
            throws IOException, InterruptedException {
        // An older report may describe a turn that is over, and the kill would then be blamed on another chunk.
        Map<String, ConsumerRecord<String, byte[]>> latest = new HashMap<>();
        reports.forEach(report -> latest.put(report.key(), report));
        for (ConsumerRecord<String, byte[]> report : latest.values()) {
            if (report.value() != null && isRunning(job, report.value()) && killed.add(report.key())) {
                kill(report.key());
            }
        }
    }

    /** A suspect chunk computes only in its turns alone, so only then could it kill the worker. */
    private static boolean isRunning(String job, byte[] report) throws WireException {
        return Wire.decode(report, WorkerReport.class).tickets().stream()
                .anyMatch(held -> held.id().job().equals(job)
                        && (held.alone() || (held.deaths() < Instruction.DEATHS_BEFORE_ALONE && held.micros() > 0)));
    }

    private void kill(String worker) throws IOException, InterruptedException {
        for (ServerProcess server : workers) {
            if (server.logSinceStart().contains(worker)) {
                server.kill();
                server.restart();
                server.awaitReady();
            }
        }
    }

    private static String field(HttpApiClient client, String job, String name)
            throws IOException, InterruptedException {
        JsonNode reply = client.job(job);
        if (!reply.has("id")) {
            throw new IOException(reply.toString());
        }
        return reply.path(name).asText();
    }

    private interface Call {
        String make(HttpApiClient client) throws IOException, InterruptedException;
    }

    private String onAnyGateway(Call call) throws IOException, InterruptedException {
        List<String> answer = new ArrayList<>();
        Await.until("a gateway to answer", () -> {
            try {
                return answer.add(
                        call.make(gateways.get(ThreadLocalRandom.current().nextInt(gateways.size()))
                                .client()));
            } catch (IOException e) {
                return false;
            }
        });
        return answer.getFirst();
    }
}
