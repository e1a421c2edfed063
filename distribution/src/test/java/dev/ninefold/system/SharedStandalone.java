package dev.ninefold.system;

import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;

/** One standalone that several test classes share, because each start takes seconds. It ends with the tests. */
public final class SharedStandalone {
    public static final TestCluster CLUSTER;
    public static final ServerProcess SERVER;

    static {
        try {
            CLUSTER = UnpackedArchive.newCluster("standalone");
            // The vector path needs the optimizing compiler.
            SERVER = CLUSTER.set("JAVA_OPTS", "-Xmx1g").standalone().awaitReady();
            CLUSTER.set("JAVA_OPTS", TestCluster.LIGHT_JVM_OPTIONS);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private SharedStandalone() {}
}
