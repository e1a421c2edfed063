package dev.ninefold.formats.write;

import static dev.ninefold.formats.write.WriterFixtures.damaged;
import static dev.ninefold.formats.write.WriterFixtures.entry;
import static dev.ninefold.formats.write.WriterFixtures.labelled;
import static dev.ninefold.formats.write.WriterFixtures.result;
import static dev.ninefold.formats.write.WriterFixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextGridWriterTest {
    private static final Layout SMALL = Layouts.of(4);
    private static final Grid GIVENS = Grid.parse(SMALL, "1.............2.");
    private static final Grid FULL = Grid.parse(SMALL, "1234341221434321");

    @Test
    void prettyDrawsBoxesWithBoldGivensAndNoForeignControlCodes() throws IOException {
        Result solved =
                new Result(entry(GIVENS, WriterFixtures.label("\033[2J")), Status.UNIQUE, null, FULL, Fields.NONE);
        assertThat(text(Output.of(Format.PRETTY).withBold(true), Report.SOLUTION, solved))
                .isEqualTo("""
                # \uFFFD[2J
                ┌─────┬─────┐
                │ \033[1m1\033[0m 2 │ 3 4 │
                │ 3 4 │ 1 2 │
                ├─────┼─────┤
                │ 2 1 │ 4 3 │
                │ 4 3 │ \033[1m2\033[0m 1 │
                └─────┴─────┘
                """);
    }

    @Test
    void simpleHasOneFrameAndTheLegendLinesUp() throws IOException {
        assertThat(text(Output.of(Format.SIMPLE).withLegend(true), Report.PUZZLE, labelled(GIVENS, "a")))
                .isEqualTo("""
                # a
                    A B C D
                  ┌─────────┐
                1 │ 1 . . . │
                2 │ . . . . │
                3 │ . . . . │
                4 │ . . 2 . │
                  └─────────┘
                """);
    }

    @Test
    void bareRowsNameTheirShapeAndAFailureKeepsItsPlace() throws IOException {
        Result x = result(Grid.parse(Layouts.of(4, Variant.X), GIVENS.toString()), null, null, Fields.NONE);
        assertThat(text(Format.GRID, Report.PUZZLE, damaged(), x))
                .isEqualTo("invalid: line 12: short\n\n# variant=x\n1...\n....\n....\n..2.\n");
    }

    @Test
    void candidatesTellAFilledCellFromOneWithASingleCandidate() throws IOException {
        Grid grid = Grid.parse(SMALL, "123.3412........");
        assertThat(text(Format.CANDIDATES, Report.PUZZLE, result(grid, null, null, Fields.NONE)))
                .isEqualTo("""
                ┌───────┬───────┐
                │       │    .. │
                │  1  2 │  3 .4 │
                │       │       │
                │       │       │
                │  3  4 │  1  2 │
                ├───────┼───────┤
                │ .2 1. │ .2 1. │
                │ .4 3. │ .4 34 │
                │       │       │
                │ .2 1. │ .2 1. │
                │ .4 3. │ .4 34 │
                └───────┴───────┘
                """);
    }

    @Test
    void aSamuraiKeepsItsGapsAndACubeLabelsItsLayers() throws IOException {
        Result samurai = result(Grid.empty(Layouts.of(9, Variant.SAMURAI)), null, null, Fields.NONE);
        List<String> rows =
                text(Format.GRID, Report.PUZZLE, samurai).lines().skip(1).toList();
        assertThat(rows).hasSize(21).startsWith(".........   .........").contains("      .........");
        Result cube = result(Grid.empty(Layouts.of(9, Variant.CUBE)), null, null, Fields.NONE);
        assertThat(text(Format.PRETTY, Report.PUZZLE, cube).lines().filter(line -> line.startsWith("#")))
                .hasSize(10)
                .startsWith("# variant=cube", "# layer 1")
                .endsWith("# layer 9");
    }

    @Test
    void solutionsFollowTheirPuzzlesOnRequest() throws IOException {
        Result made = result(GIVENS, Status.UNIQUE, FULL, Fields.NONE);
        assertThat(text(Output.of(Format.GRID).withSolutions(true), Report.PUZZLE, made))
                .isEqualTo("1...\n....\n....\n..2.\n\n# solution\n1234\n3412\n2143\n4321\n");
        assertThat(text(Output.of(Format.LINE).withSolutions(true), Report.PUZZLE, made))
                .isEqualTo(GIVENS + " " + FULL + "\n");
    }
}
