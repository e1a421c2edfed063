package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.write.Format;
import dev.ninefold.grid.Variant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A variant needs nothing but its definition to work in the operations and the formats. */
class EveryVariantTest {
    private static String run(String input, Object... arguments) {
        CommandRun run = CommandRun.piping(input, arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    @ParameterizedTest
    @EnumSource
    void aNewPuzzleGoesThroughTheOperationsAndTheFormats(Variant variant) {
        String record = run("", "generate", "--variant", variant, "--level", "easy", "--seed", 1, "--format", "jsonl");
        String solution = run(record, "solve");
        String sparse = run("", "generate", "--variant", variant, "--twist", "evil", "--seed", 1, "--format", "jsonl");

        assertThat(record).contains("\"variant\":\"" + variant + "\"");
        assertThat(run(sparse, "check")).contains("unique");
        assertThat(run(record, "count")).startsWith("1");
        assertThat(run(record, "grade")).contains("ED=1.5");
        assertThat(run(record, "hint")).contains("The ");
        assertThat(run(run(record, "transform", "--shuffle", "--seed", 1, "--format", "jsonl"), "check"))
                .contains("unique");
        for (Format format : Format.values()) {
            String written = run(record, "render", "--format", format);
            boolean needsOneGrid = format == Format.FPUZZLES || format == Format.LINK;
            if (!format.isBook() && !(needsOneGrid && variant.board().isPresent())) {
                assertThat(run(written, "solve", "--variant", variant))
                        .as("%s", format)
                        .isEqualTo(solution);
            }
        }
    }
}
