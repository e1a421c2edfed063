package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.entries;
import static dev.ninefold.formats.read.ReaderFixtures.puzzle;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Solver;
import dev.ninefold.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceFilesTest {
    private static List<Entry> file(String name) throws IOException {
        return entries(ReadSettings.NONE, Files.readAllBytes(SharedData.path(name)));
    }

    private static Grid givens(Entry entry) {
        assertThat(entry.content()).isInstanceOf(Content.Puzzle.class);
        return ((Content.Puzzle) entry.content()).givens();
    }

    @Test
    void eachSampleFileHasItsStatedSolutions() throws IOException {
        int files = 0;
        try (JsonParser json = new JsonFactory()
                .createParser(SharedData.path("files/expected.json").toFile())) {
            json.nextToken();
            for (; json.nextToken() == JsonToken.FIELD_NAME; files++) {
                String name = json.currentName();
                List<String> expected = new ArrayList<>();
                for (json.nextToken(); json.nextToken() != JsonToken.END_ARRAY; ) {
                    expected.add(json.getText());
                }
                assertThat(file("files/" + name))
                        .as(name)
                        .map(entry -> entry.content() instanceof Content.Puzzle puzzle
                                ? new Solver()
                                        .solve(puzzle.givens())
                                        .solution()
                                        .orElseThrow()
                                        .toString()
                                : "invalid")
                        .isEqualTo(expected);
            }
        }
        assertThat(files).isGreaterThanOrEqualTo(28);
    }

    @ParameterizedTest
    @CsvSource({"4x4,classic 4x4", "6x6,classic 6x6", "16x16,classic 16x16", "jigsaw,jigsaw 9x9", "samurai,samurai 9x9"
    })
    void shapesAreInferred(String name, String layout) throws IOException {
        assertThat(file("shapes/" + name + ".csv"))
                .zipSatisfy(SharedData.rows("shapes/" + name + ".csv"), (entry, row) -> {
                    assertThat(givens(entry).layout()).hasToString(layout);
                    assertThat(givens(entry).toString().replace(".", "")).isEqualTo(row[0].replaceAll("[.0]", ""));
                    assertThat(givens(entry).clashes()).isEmpty();
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"shapes/large", "shapes/samurai-grids", "seed-puzzles/shortz"})
    void eachGridFileIsOnePuzzle(String folder) throws IOException {
        try (Stream<Path> files = Files.list(SharedData.path(folder))) {
            for (Path path : files.toList()) {
                Grid grid = puzzle(Files.readString(path)).givens();
                assertThat(grid.clashes()).as(path.toString()).isEmpty();
                assertThat(grid.clues()).isPositive();
            }
        }
    }

    @Test
    void everyHodokuCaseIsRead() throws IOException {
        String name = "techniques/hodoku-cases.txt";
        assertThat(file(name))
                .hasSameSizeAs(SharedData.lines(name))
                .allSatisfy(entry -> assertThat(givens(entry).clashes()).isEmpty());
    }
}
