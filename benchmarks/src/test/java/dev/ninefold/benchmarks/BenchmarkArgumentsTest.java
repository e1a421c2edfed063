package dev.ninefold.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class BenchmarkArgumentsTest {
    private static BenchmarkArguments of(String... words) {
        return new BenchmarkArguments(words);
    }

    @Test
    void anOptionMayFollowTheFilesAndAGridMayStartWithDashes() {
        BenchmarkArguments given = of("a.txt", "--peer", "cat", "--4-").only("--peer");
        assertThat(given.peer("--peer")).contains(new ExternalCommand("cat"));
        assertThat(given.rest()).containsExactly("a.txt", "--4-");
    }

    @Test
    void aMisspeltOrBareOptionIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> of("--pear", "cat").only("--peer"))
                .withMessage("there is no option --pear");
        assertThatIllegalArgumentException().isThrownBy(() -> of("--peer")).withMessage("--peer needs a value");
    }
}
