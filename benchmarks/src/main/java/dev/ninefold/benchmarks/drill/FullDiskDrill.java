package dev.ninefold.benchmarks.drill;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Fills a standalone's disk in the middle of a job, frees it again, and checks the job's output. */
public final class FullDiskDrill {
    /** More than this is surely not a file system that was made for the drill. */
    private static final long LARGEST = 4L << 30;

    private FullDiskDrill() {}

    public static void main(String[] arguments) throws Exception {
        Path disk = new BenchmarkArguments(arguments).file(0);
        if (Files.getFileStore(disk).getTotalSpace() > LARGEST) {
            throw new IllegalArgumentException("name a folder on a file system of its own, of 1 to 4 GB");
        }
        Path filler = disk.resolve("filler");
        try (TestCluster cluster = TestCluster.inCheckout("disk")) {
            Path expected = cluster.run("generate", "-n=10000", "--level=difficult", "--seed=1", "--format=jsonl")
                    .result();
            ServerProcess server =
                    cluster.standalone(Files.createTempDirectory(disk, "data")).awaitReady();
            HttpApiClient client = server.client();
            String id = client.submit("/v1/generate?count=10000&level=difficult&seed=1", "");
            Await.until("progress", () -> client.job(id).path("completed").asLong() > 0);
            fill(filler);
            Thread.sleep(5000);
            System.out.println(
                    server.isAlive()
                            ? "With the disk full, the job is " + client.job(id)
                            : "The full disk stopped the broker.");
            Files.delete(filler);
            if (!server.isAlive()) {
                server.restart();
            }
            TestCluster.Run download = cluster.run(
                    "jobs",
                    "results",
                    id,
                    "--format=jsonl",
                    "--server=" + server.awaitReady().url());
            if (Files.mismatch(download.result(), expected) >= 0) {
                throw new IllegalStateException(download.output() + " differs from " + expected);
            }
            System.out.println("With room again, its output is that of a local run.");
        } finally {
            Files.deleteIfExists(filler);
        }
    }

    private static void fill(Path filler) {
        try (OutputStream out = Files.newOutputStream(filler)) {
            for (byte[] block = new byte[4096]; ; ) {
                out.write(block);
            }
        } catch (IOException full) {
            System.out.println("Filled the disk: " + full.getMessage());
        }
    }
}
