package dev.ninefold.benchmarks.drill;

import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Simulates a power cut: kills a broker, and cuts a random tail off each log that is not synced to disk. */
public final class PowerCut {
    private PowerCut() {}

    /** Returns the bytes that were lost. */
    public static long simulate(TestCluster cluster, ServerProcess broker, Random random) throws IOException {
        Set<String> unsynced;
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster)) {
            unsynced = kafka.unsyncedTopics();
        }
        broker.kill();
        long lost = 0;
        for (Path partition : entries(broker.data().resolve("kafka"))) {
            if (unsynced.contains(partition.getFileName().toString().replaceFirst("-\\d+$", ""))) {
                Path newest = entries(partition).stream()
                        .filter(file -> file.toString().endsWith(".log"))
                        .toList()
                        .getLast();
                try (FileChannel log = FileChannel.open(newest, StandardOpenOption.WRITE)) {
                    long tail = random.nextLong(log.size() / 2 + 1);
                    log.truncate(log.size() - tail);
                    lost += tail;
                }
            }
        }
        return lost;
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
