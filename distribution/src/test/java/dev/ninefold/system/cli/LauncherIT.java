package dev.ninefold.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LauncherIT {
    private TestCluster cluster;

    @BeforeEach
    void makeRig() throws IOException {
        cluster = UnpackedArchive.newCluster("launcher");
    }

    private static void assertOneSentence(TestCluster.Run run, String words) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.output()).isEmptyFile();
        assertThat(run.errors()).startsWith("ninefold: ").contains(words).hasLineCount(1);
    }

    @Test
    void runsThroughALinkAndPassesOverAnOldJdk() throws Exception {
        Path link = Files.createSymbolicLink(cluster.folder().resolve("link"), UnpackedArchive.LAUNCHER);
        Path old = Files.createDirectories(cluster.folder().resolve("old-jdk/bin"));
        Files.writeString(old.resolve("java"), "#!/bin/sh\nexit 9\n").toFile().setExecutable(true);
        Files.writeString(old.resolveSibling("release"), "JAVA_VERSION=\"17.0.2\"\n");
        TestCluster.Run run = new TestCluster(link, cluster.folder())
                .set("XDG_CACHE_HOME", UnpackedArchive.CACHE.toString())
                .set("JAVA_HOME", old.getParent().toString())
                .set("PATH", System.getProperty("java.home") + "/bin:" + System.getenv("PATH"))
                .run("solve", "--quiet", Samples.PUZZLE);
        assertThat(run.output()).hasContent(Samples.SOLUTION);
        assertThat(run.errors()).isEmpty();
        assertThat(run.status()).isZero();
    }

    /** The JVM would run such code on any CPU, so the command asks it to load whatever there is. */
    @Test
    void theStartUpCacheHoldsNoMachineCode() throws Exception {
        TestCluster.Run run = cluster.set("JAVA_OPTS", "-XX:+AOTAdapterCaching -Xlog:aot+codecache+init:stderr")
                .run("--version");
        assertThat(run.errors()).contains("AOT Code Cache is empty");
    }

    /** The first one, such as a record's {@code equals} or a switch on types, adds a fifth to the run. */
    @Test
    void onePuzzleLinksNoCallSiteThatTheStartUpCacheLacks() throws Exception {
        cluster.set("JAVA_OPTS", "-Djava.lang.invoke.MethodHandle.TRACE_METHOD_LINKAGE=true");
        assertThat(cluster.run("solve", Samples.PUZZLE).output()).hasContent(Samples.SOLUTION);
        assertThat(cluster.run("hint", Samples.PUZZLE).output()).content().contains("linkCallSite");
    }

    @Test
    void aClosedPipeEndsTheCommandQuietly() throws Exception {
        Path many = Files.writeString(cluster.folder().resolve("many.txt"), (Samples.PUZZLE + "\n").repeat(50_000));
        Process process = cluster.command(List.of("solve", many.toString())).start();
        assertThat(process.inputReader().readLine()).isEqualTo(Samples.SOLUTION);
        process.getInputStream().close();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aMissingFileGetsOneSentence() throws Exception {
        assertOneSentence(cluster.run("solve", "missing.txt"), "missing.txt");
    }

    @Test
    void anUnreachableServerGetsOneSentence() throws Exception {
        String server = "--server=127.0.0.1:" + TestCluster.freePort();
        assertOneSentence(cluster.run("solve", server, Samples.PUZZLE), "cannot reach the server");
        assertOneSentence(cluster.run("jobs", "results", "1", server), "cannot reach the server");
    }

    @Test
    void aPortInUseGetsOneSentence() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertOneSentence(cluster.run("serve", "--port=" + taken.getLocalPort()), "choose another with --port");
        }
    }

    @Test
    void completionOffersCommandsAndTheirOptions() throws Exception {
        String script =
                "source \"$0\"; COMP_WORDS=(ninefold generate --symm); COMP_CWORD=2; COMP_LINE=${COMP_WORDS[*]};"
                        + " _complete_ninefold; echo \"${COMPREPLY[@]}\"";
        Process bash = new ProcessBuilder(
                        "bash", "-c", script, cluster.run("completion").result().toString())
                .start();
        assertThat(bash.inputReader().readLine()).isEqualTo("--symmetry");
    }
}
