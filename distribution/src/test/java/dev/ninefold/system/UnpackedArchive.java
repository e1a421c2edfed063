package dev.ninefold.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.TestCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** The built archive, unpacked once by each JVM of the tests into a folder whose path has a space. */
public final class UnpackedArchive {
    public static final Path CHECKOUT = Path.of(System.getProperty("ninefold.root"));
    public static final Path HOME = unpack(Path.of(System.getProperty("ninefold.archive")));
    public static final Path LAUNCHER = HOME.resolve("bin/ninefold");

    public static final Path CACHE = HOME.resolveSibling("cache");

    private UnpackedArchive() {}

    private static Path unpack(Path archive) {
        try {
            Path folder = Path.of(System.getProperty("ninefold.folder"));
            FileUtils.deleteDirectory(folder.toFile());
            Path home = Files.createDirectories(folder.resolve("home"));
            ProcessBuilder tar = new ProcessBuilder(
                    "tar", "-xzf", archive.toString(), "-C", home.toString(), "--strip-components=1");
            assertThat(tar.start().waitFor()).isZero();
            return home;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A test cluster whose folder, with the servers' logs, stays in {@code target}. */
    public static TestCluster newCluster(String name) throws IOException {
        return new TestCluster(LAUNCHER, Files.createDirectories(HOME.resolveSibling(name)))
                .set("XDG_CACHE_HOME", CACHE.toString())
                .set("JAVA_OPTS", TestCluster.LIGHT_JVM_OPTIONS);
    }
}
