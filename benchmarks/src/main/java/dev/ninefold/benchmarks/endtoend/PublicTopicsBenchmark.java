package dev.ninefold.benchmarks.endtoend;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.benchmarks.harness.TopicClient;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Times one-puzzle {@code solve} messages from the requests topic to the replies topic, on a standalone with a 1 GB
 * heap. The client shares the machine, and checks every reply against a local run.
 */
public final class PublicTopicsBenchmark {
    private static final int MESSAGES = 500_000;
    private static final int ROUNDS = 6;
    private static final int IDLE_TRIALS = 500;
    private static final Duration IDLE_PAUSE = Duration.ofMillis(30);

    private final List<byte[]> requests = new ArrayList<>();
    private final List<byte[]> replies = new ArrayList<>();

    private PublicTopicsBenchmark(TestCluster cluster, Path puzzles) throws IOException, InterruptedException {
        for (String record : Files.readAllLines(
                cluster.run("solve", "--format=jsonl", puzzles.toAbsolutePath().toString())
                        .result())) {
            String puzzle = new ObjectMapper().readTree(record).path("puzzle").asText();
            requests.add(
                    ("{\"operation\":\"solve\",\"puzzles\":[\"" + puzzle + "\"]}").getBytes(StandardCharsets.UTF_8));
            replies.add(record.replaceFirst("\\d+", "1").getBytes(StandardCharsets.UTF_8));
        }
    }

    public static void main(String[] arguments) throws Exception {
        BenchmarkArguments given = new BenchmarkArguments(arguments);
        try (TestCluster cluster = TestCluster.inCheckout("topics")) {
            PublicTopicsBenchmark benchmark = new PublicTopicsBenchmark(cluster, given.file(0));
            ServerProcess server =
                    cluster.set("JAVA_OPTS", "-Xmx1g").standalone().awaitReady();
            try (TopicClient client = new TopicClient(
                    Map.of("bootstrap.servers", cluster.kafka(), "linger.ms", 0, "batch.size", 1 << 17),
                    KafkaNames.DEFAULT,
                    Topic.REPLIES)) {
                Measurements.print(
                        "one-puzzle messages, the first " + MESSAGES, MESSAGES / benchmark.flood(client), "a second");
                double before = server.cpuSeconds();
                double[] seconds = Measurements.sortedTimes(ROUNDS - 1, () -> benchmark.flood(client));
                Measurements.print(
                        "one-puzzle messages, warm, median", MESSAGES / seconds[seconds.length / 2], "a second");
                Measurements.print(
                        "one-puzzle messages, warm, slowest", MESSAGES / seconds[seconds.length - 1], "a second");
                Measurements.print(
                        "the standalone's CPU for one",
                        1e6 * (server.cpuSeconds() - before) / MESSAGES / seconds.length,
                        "microseconds");
                Measurements.printLatency(
                        "one message, idle", Measurements.sortedTimes(IDLE_TRIALS, () -> benchmark.single(client)));
            }
        }
    }

    private double flood(TopicClient client) throws InterruptedException {
        long start = System.nanoTime();
        Thread sender = Thread.ofPlatform()
                .daemon()
                .start(() -> IntStream.range(0, MESSAGES).forEach(number -> send(client, number)));
        receive(client, MESSAGES);
        sender.join();
        return Await.secondsSince(start);
    }

    private double single(TopicClient client) throws InterruptedException {
        Thread.sleep(IDLE_PAUSE);
        long start = System.nanoTime();
        send(client, 0);
        receive(client, 1);
        return Await.secondsSince(start);
    }

    private void send(TopicClient client, int number) {
        client.send(Integer.toString(number), requests.get(number % requests.size()), Map.of());
    }

    private void receive(TopicClient client, int count) {
        BitSet seen = new BitSet();
        for (int left = count; left > 0; ) {
            for (ConsumerRecord<byte[], byte[]> reply : client.poll()) {
                int number = Integer.parseInt(new String(reply.key(), StandardCharsets.UTF_8));
                if (seen.get(number) || !Arrays.equals(reply.value(), replies.get(number % replies.size()))) {
                    throw new IllegalStateException("message " + number + " got a second or a wrong reply: "
                            + new String(reply.value(), StandardCharsets.UTF_8));
                }
                seen.set(number);
                left--;
            }
        }
    }
}
