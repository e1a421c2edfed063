package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.Order;
import dev.ninefold.logic.Technique;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps docs/techniques.md true: each example is a grid, an empty line, and what a hint says of that grid. */
class TechniquesPageTest {
    private static final Pattern EXAMPLE = Pattern.compile("```text\n(.*?\n)\n(.*?)```", Pattern.DOTALL);

    @Test
    void everyTechniqueHasAnExampleThatTheCommandReproduces() throws IOException {
        List<String> sections =
                List.of(Files.readString(Path.of("../docs/techniques.md")).split("\n## "));
        List<Technique> shown = new ArrayList<>();
        for (String section : sections.subList(1, sections.size())) {
            Technique technique =
                    Technique.named(section.lines().findFirst().orElseThrow()).orElseThrow();
            shown.add(technique);
            assertThat(section).contains("From " + technique.baseRating() + ".");
            assertThat(EXAMPLE.matcher(section).results()).isNotEmpty().allSatisfy(example -> {
                CommandRun run =
                        CommandRun.piping(example.group(1), "hint", "--technique", technique, "--format", "grid");
                assertThat(run.status()).isZero();
                assertThat(run.out()).doesNotContain("no step").endsWith("\n\n" + example.group(2));
            });
        }
        assertThat(shown)
                .containsExactlyInAnyOrder(withoutRules(List.of(Technique.values())))
                .startsWith(withoutRules(Order.TEACHING.techniques()));
    }

    private static Technique[] withoutRules(List<Technique> techniques) {
        return techniques.stream().filter(technique -> !technique.needsRules()).toArray(Technique[]::new);
    }

    /** The examples on that page are commands, which the test of the whole manual runs. */
    @Test
    void thoseThatNeedRulesAreRankedAndShownOnAPageOfTheirOwn() throws IOException {
        String page = Files.readString(Path.of("../docs/rule-steps.md"));
        assertThat(Stream.of(Technique.values()).filter(Technique::needsRules))
                .isNotEmpty()
                .allSatisfy(technique -> assertThat(page)
                        .containsPattern("\\| " + technique.baseRating() + "[^|]* \\| [^|]*`" + technique + "`")
                        .contains("\n" + technique + " ("));
    }
}
