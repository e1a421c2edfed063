package dev.ninefold.benchmarks.harness;

import dev.ninefold.benchmarks.ExternalCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Measures a server's heap from outside. */
public final class HeapMeter {
    private HeapMeter() {}

    /** A class histogram counts only what survives a full collection, and ends with the total. */
    public static double liveMegabytes(TestCluster cluster, ServerProcess server)
            throws IOException, InterruptedException {
        Path histogram = cluster.folder().resolve("histogram");
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        new ExternalCommand("command").run(histogram, jcmd, Long.toString(server.pid()), "GC.class_histogram");
        String total = Files.readString(histogram).strip();
        return Long.parseLong(total.substring(total.lastIndexOf(' ') + 1)) / 1e6;
    }
}
