package dev.ninefold.system;

import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.Server;
import java.io.IOException;

/** One standalone that several test classes share, because each start takes seconds. It ends with the tests. */
final class Standalone {
    static final Rig RIG;
    static final Server SERVER;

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
