package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.write.Format;
import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grid.Variant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A variant needs nothing but its definition to work in the operations and the formats. */
class EveryVariantTest {
    private static String run(String input, Object... arguments) {
        CommandRun run = CommandRun.piping(input, arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    static Stream<Variant> ofHouses() {
        return Stream.of(Variant.values()).filter(variant -> !variant.isRule());
    }

    static Stream<Variant> ofRules() {
        return Stream.of(Variant.values()).filter(Variant::isRule);
    }

    @ParameterizedTest
    @MethodSource("ofHouses")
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
        assertEveryFormatReadsBack(record, variant, solution);
    }

    @ParameterizedTest
    @MethodSource("ofRules")
    void aRuleOfTheWholeGridIsHonouredOrRefusedByName(Variant variant) {
        String solution = CommandRun.piping(".".repeat(36), "solve", "--variant", variant)
                .out()
                .substring(0, 36);
        String record = run(solution, "transform", "--minimize", "--variant", variant, "--format", "jsonl");

        assertThat(run(record, "solve")).startsWith(solution);
        assertThat(run(record, "count")).startsWith("1");
        assertThat(run(run(record, "transform", "--shuffle", "--seed", 1, "--format", "jsonl"), "check"))
                .contains("unique", ", minimal");
        assertEveryFormatReadsBack(record, variant, run(record, "solve"));
        for (String command : List.of("solve --strategy mrv", "solve --print-regex", "transform --canonical")) {
            CommandRun refused = CommandRun.piping(record, (Object[]) (command + " --format jsonl").split(" "));
            assertThat(refused.status()).as(command).isEqualTo(1);
            assertThat(refused.out())
                    .hasLineCount(1)
                    .contains("\"status\":\"invalid\"", "cannot honour the rule " + variant);
        }
        assertGradedAndExplained(
                run("", "generate", "--variant", variant, "--size", 6, "--level", "easy", "--seed", 1));
    }

    @ParameterizedTest
    @EnumSource
    void aKindIsGeneratedAndReadsBack(PuzzleKind kind) {
        String line = run("", "generate", "--variant", kind + ",x", "--level", "easy", "--seed", 1);
        assertThat(line).contains("variant=x", "rules=");
        assertThat(run(line, "check")).startsWith("unique");
        assertGradedAndExplained(line);
        assertThat(CommandRun.piping(line, "solve", "--variant", kind).err()).contains("is a kind for generate");
    }

    private static void assertGradedAndExplained(String easy) {
        assertThat(run(easy, "grade", "--format", "jsonl")).contains("\"level\":\"easy\"", "\"scale\":\"rules/2\"");
        assertThat(run(easy, "explain")).contains("full-house");
        assertThat(run(easy, "hint")).contains("The ");
    }

    private static void assertEveryFormatReadsBack(String record, Variant variant, String solution) {
        for (Format format : Format.values()) {
            boolean needsOneGrid = format == Format.FPUZZLES || format == Format.LINK;
            if (needsOneGrid && variant.board().isPresent()) {
                CommandRun refused = CommandRun.piping(record, "render", "--format", format);
                assertThat(refused.status()).isEqualTo(1);
                assertThat(refused.out()).contains("invalid", "hold one grid");
                continue;
            }
            String written = run(record, "render", "--format", format);
            if (!format.isBook()) {
                assertThat(run(written, "solve", "--variant", variant))
                        .as("%s", format)
                        .isEqualTo(solution);
            }
        }
    }
}
