package dev.ninefold.formats.write;

import static dev.ninefold.formats.write.WriterFixtures.FIENDISH;
import static dev.ninefold.formats.write.WriterFixtures.damaged;
import static dev.ninefold.formats.write.WriterFixtures.result;
import static dev.ninefold.formats.write.WriterFixtures.text;
import static dev.ninefold.testing.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LineWriterTest {
    @Test
    void aGradeIsWrittenAsTheForumsDoOrSaysWhyThereIsNone() throws IOException {
        Grid puzzle = Grid.parse(PUZZLE);
        assertThat(text(
                                Format.LINE,
                                Report.GRADE,
                                result(puzzle, Status.UNIQUE, null, FIENDISH),
                                result(puzzle, Status.MULTIPLE, null, Fields.NONE),
                                result(puzzle, Status.LIMIT, null, Fields.NONE),
                                damaged())
                        .lines())
                .containsExactly(
                        PUZZLE + " ED=7.2/1.2/1.0 fiendish",
                        PUZZLE + " multiple",
                        PUZZLE + " limit",
                        "invalid: line 12: short");
    }

    @Test
    void aPuzzleIsFollowedByWhatAReaderCouldNotInfer() throws IOException {
        Grid tall = Grid.empty(Layout.of(Shape.of(new Box(3, 2), Variant.X)));
        assertThat(text(
                                Format.LINE,
                                Report.PUZZLE,
                                result(Grid.parse(PUZZLE), null, null, FIENDISH),
                                result(tall, null, null, Fields.NONE))
                        .lines())
                .containsExactly(PUZZLE, ".".repeat(36) + " variant=x box=3x2");
    }

    @Test
    void aRewrittenJigsawHasItsOwnRegions() throws IOException {
        String turned = new StringBuilder(Layouts.REGIONS).reverse().toString();
        Result result = result(
                Grid.empty(Layouts.jigsaw(Layouts.REGIONS)), null, Grid.empty(Layouts.jigsaw(turned)), Fields.NONE);
        assertThat(text(Format.LINE, Report.REWRITE, result))
                .isEqualTo(".".repeat(36) + " variant=jigsaw regions=" + turned + "\n");
        assertThat(text(Format.JSONL, Report.REWRITE, result))
                .contains("\"regions\":\"" + Layouts.REGIONS, "\"result_regions\":\"" + turned);
    }
}
