package dev.ninefold.jobs.task.rewrite;

import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenderTaskTest {
    private static Result render(RenderTask task, String puzzle, String carriedSolution) {
        Fields carried = Fields.builder().put("answer", carriedSolution).build();
        Entry entry = new Entry(
                1, 1, new Content.Puzzle(Grid.parse(puzzle)), new Notes(null, null, Symbols.STANDARD, carried));
        List<Result> results = new ArrayList<>();
        task.run(List.of(entry), () -> false, results::add);
        return results.getFirst();
    }

    @Test
    void aCarriedSolutionThatFitsIsUsedWithoutSolving() {
        Result result = render(new RenderTask(true, List.of(), 0), ".".repeat(81), SOLUTION);
        assertThat(result.answer()).hasToString(SOLUTION);
        assertThat(result.status()).isNull();
    }

    @Test
    void aCarriedSolutionThatBreaksAGivenOrARuleIsNotTrusted() {
        String relabelled = SOLUTION.replace('1', 'x').replace('2', '1').replace('x', '2');
        for (String wrong : List.of(relabelled, "1" + SOLUTION.substring(1), PUZZLE, "")) {
            assertThat(render(new RenderTask(true, List.of(), 1000), PUZZLE, wrong)
                            .answer())
                    .hasToString(SOLUTION);
        }
    }

    @Test
    void onlyAFailureHasAStatus() {
        assertThat(render(new RenderTask(false, List.of(), 1000), Samples.AMBIGUOUS, "")
                        .status())
                .isNull();
        assertThat(render(new RenderTask(true, List.of(), 1000), Samples.AMBIGUOUS, "")
                        .status())
                .isEqualTo(Status.MULTIPLE);
        assertThat(render(new RenderTask(false, List.of(), 1000), Samples.CLASHING, "")
                        .status())
                .isEqualTo(Status.INVALID);
    }

    @Test
    void givensThatBreakARuleAreInvalidAsAClashIs() {
        Layout layout = Layout.classic().withRules(Rule.parseAll("cage:4:r1c1,r1c2"));
        Entry entry = Entry.of(1, Grid.empty(layout).with(0, 1).with(1, 2));
        List<Result> results = new ArrayList<>();
        new RenderTask(false, List.of(), 0).run(List.of(entry), () -> false, results::add);
        assertThat(results.getFirst().status()).isEqualTo(Status.INVALID);
        assertThat(results.getFirst().error()).contains("cage");
    }
}
