package dev.ninefold.formats.write;

import static dev.ninefold.formats.write.WriterFixtures.FIENDISH;
import static dev.ninefold.formats.write.WriterFixtures.damaged;
import static dev.ninefold.formats.write.WriterFixtures.entry;
import static dev.ninefold.formats.write.WriterFixtures.result;
import static dev.ninefold.formats.write.WriterFixtures.text;
import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvResultWriterTest {
    private static final Grid GRID = Grid.parse(PUZZLE);

    private static Notes row(String... namesAndValues) {
        Fields.Builder carried = Fields.builder();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            carried.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return new Notes(null, null, Symbols.STANDARD, carried.build());
    }

    private static Result solved(Notes notes) {
        return new Result(entry(GRID, notes), Status.UNIQUE, null, Grid.parse(SOLUTION), Fields.NONE);
    }

    @Test
    void aFailureThatComesFirstCostsNoColumn() throws IOException {
        Result made = result(GRID, Status.UNIQUE, Grid.parse(SOLUTION), FIENDISH);
        assertThat(text(Format.CSV, Report.PUZZLE, damaged(), made).lines())
                .containsExactly(
                        "index,label,puzzle,variant,box,regions,status,error,solution,rating,pearl,diamond,level,other",
                        "2,,123,,,,invalid,line 12: short,,,,,,",
                        "1,," + PUZZLE + ",,,,unique,," + SOLUTION + ",7.2,1.2,1.0,fiendish,");
    }

    @Test
    void aTableKeepsItsColumnsFirstAndUnchangedEvenWhereTheTaskHasTheSameName() throws IOException {
        String dashed = PUZZLE.replace('.', '-');
        Fields columns = row("id", "a,b", "quiz", dashed, "Solution", "unknown", "score", "-1.5")
                .carried();
        Notes notes = new Notes(null, "a,b", Symbols.STANDARD, columns);
        assertThat(text(Format.CSV, Report.SOLUTION, solved(notes)).lines())
                .containsExactly(
                        "id,quiz,Solution,score,status,error,ninefold_solution",
                        "\"a,b\"," + dashed + ",unknown,-1.5,unique,," + SOLUTION);
    }

    @Test
    void aSecondRunOverItsOwnTableReplacesTheVerdict() throws IOException {
        Notes notes = row("puzzle", PUZZLE, "status", "limit", "error", "gave up");
        assertThat(text(Format.CSV, Report.SOLUTION, solved(notes)).lines())
                .containsExactly("puzzle,status,error,solution", PUZZLE + ",unique,," + SOLUTION);
    }

    @Test
    void noTextBecomesAFormula() throws IOException {
        for (String text : List.of("=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1")) {
            Notes notes = row("puzzle", PUZZLE, text, text);
            assertThat(text(Format.CSV, Report.SOLUTION, solved(notes)).lines())
                    .allSatisfy(line -> assertThat(line).contains(",'" + text + ","));
        }
    }

    @Test
    void columnsThatOnlyALaterFileHasAreKept() throws IOException {
        Result first = solved(row("puzzle", PUZZLE).withSource("a.csv"));
        Result second = solved(row("author", "Zoë").withSource("b.csv"));
        List<String> lines =
                text(Format.CSV, Report.SOLUTION, first, second).lines().toList();
        assertThat(lines.getFirst()).endsWith(",other");
        assertThat(lines.getLast()).startsWith(PUZZLE + ",1,b.csv,").endsWith("\"{\"\"author\"\":\"\"Zoë\"\"}\"");
    }

    @Test
    void aFieldThatATableHasNoColumnForIsReportedOnce() throws IOException {
        List<String> warnings = new ArrayList<>();
        Result late = solved(row("author", "Zoë"));
        text(
                Output.of(Format.CSV).withWarnings(warnings::add),
                Report.SOLUTION,
                solved(row("puzzle", PUZZLE)),
                late,
                late);
        assertThat(warnings).singleElement().asString().contains("author");
    }
}
