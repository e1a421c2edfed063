package dev.ninefold.system;

import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.ServerProcess;
import java.io.IOException;

/** One standalone that several test classes share, because each start takes seconds. It ends with the tests. */
public final class Standalone {
    public static final Rig RIG;
    public static final ServerProcess SERVER;

    static {
        try {
            RIG = Unpacked.rig("standalone");
            // The vector path needs the optimizing compiler.
            SERVER = RIG.set("JAVA_OPTS", "-Xmx1g").standalone().awaitReady();
            RIG.set("JAVA_OPTS", Rig.THRIFTY);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private Standalone() {}
}
