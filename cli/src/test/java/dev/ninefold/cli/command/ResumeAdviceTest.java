package dev.ninefold.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.cli.output.file.Destination;
import dev.ninefold.cli.output.file.OutputPosition;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.option.Options;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ResumeAdviceTest {
    @Test
    void theRestOfAUniqueOrderCountsWhatWasKeptAndExcludesIt() {
        Options options = new Options(Map.of("count", "10", "unique", "true", "exclude", "one.txt"));
        Destination.KeptOutput kept =
                new Destination.KeptOutput(Path.of("kept.txt"), new OutputPosition(7, 25), Optional.empty());
        assertThat(ResumeAdvice.forRest(Operation.GENERATE, options, List.of(), kept, 26))
                .contains("-n 3 ", "--start 26 ", "--exclude one.txt,kept.txt ");
    }
}
