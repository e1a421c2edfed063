package dev.ninefold.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExternalCommandTest {
    @TempDir
    Path folder;

    @Test
    void argumentsReachThePeerAsTheyAre() throws Exception {
        Path output = folder.resolve("out");
        new ExternalCommand("printf '%s|'").run(output, "two words", "$HOME");
        assertThat(output).hasContent("two words|$HOME|");
    }

    @Test
    void aFailedRunHasNoTiming() {
        assertThatIOException()
                .isThrownBy(() -> new ExternalCommand("echo broken >&2; false").run(folder.resolve("out")))
                .withMessageContaining("status 1: broken");
    }
}
