package dev.ninefold.formats.read;

import static dev.ninefold.formats.read.ReaderFixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.RandomGrids;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Puzzles in mixed forms, some of them damaged, give one result each, in their order. */
class SplicedFilesTest {
    private static final int FILES = Integer.getInteger("ninefold.splices", 600);
    private static final String DAMAGED = "damaged";

    private static final List<UnaryOperator<String>> LINES = List.of(
            cells -> cells,
            cells -> cells.replace('.', '0'),
            cells -> cells.replace('.', '-') + " # for Monday",
            cells -> "Hard 12: " + cells,
            cells -> cells + " ED=7.2/1.2/1.2",
            cells -> "https://example.org/play?s=" + cells.replace('.', '0'),
            cells -> "p = \"" + cells + "\"",
            cells -> "g = [" + String.join(", ", cells.split("")).replace(".", "None") + "]",
            cells -> String.join(" ", cells.split("")),
            cells -> ":0000:1:" + cells + ":::");

    private static final List<UnaryOperator<String>> ROWS = List.of(
            row -> row,
            row -> row.replace('.', '0'),
            row -> String.join(" ", row.split("")),
            row -> String.join(" ", row.split("")).replace('.', '-'),
            row -> String.join("\t", row.split("")).replace(".", "-1"),
            row -> row.replaceAll("(...)(?=.)", "$1|"),
            row -> "| " + String.join(" ", row.replaceAll("(...)(?=.)", "$1|").split("")) + " |",
            row -> "  - " + row,
            row -> "    [" + String.join(", ", row.split("")).replace(".", "None") + "],",
            row -> "{" + String.join(",", row.split("")).replace('.', '0') + "}, // a row",
            row -> "\"" + row + "\" +",
            row -> String.join(",", row.split("")).replace(".", ""),
            row -> "|" + String.join("|", row.split("")).replace(".", " ") + "|.",
            row -> String.join(" & ", row.split("")).replace(".", "") + " \\\\");

    private static final List<String> BAND_ENDS = List.of("", "", "------+-------+------\n", "\n");
    private static final List<String> BETWEEN =
            List.of("\n\n", "\n\n\n", "\n\nPuzzle 7\n", "\n\n# next\n", "\n\nEasy\n", "\n\nnext = [\n");

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** One cell lost, doubled or mistyped. */
    private static String slip(String cells, Random random) {
        int at = random.nextInt(cells.length());
        return cells.substring(0, at) + any(List.of("", "7" + cells.charAt(at), "k"), random) + cells.substring(at + 1);
    }

    private static String grid(String cells, boolean damaged, Random random) {
        int damage = damaged ? random.nextInt(4) : -1;
        // An empty row that is doubled or lost may leave the puzzle as it was.
        int target = any(
                IntStream.range(0, 9)
                        .filter(row -> !cells.startsWith(".........", 9 * row))
                        .boxed()
                        .toList(),
                random);
        UnaryOperator<String> form = any(ROWS, random);
        String bandEnd = form.apply("1.2").equals("1,,2") ? "" : any(BAND_ENDS, random);
        StringBuilder grid = new StringBuilder();
        for (int i = 0; i < 9; i++) {
            String row = cells.substring(9 * i, 9 * i + 9);
            String line = form.apply(i == target && damage >= 2 ? slip(row, random) : row) + "\n";
            grid.append(line.repeat(i != target ? 1 : damage == 0 ? 0 : damage == 1 ? 2 : 1))
                    .append(i == 2 || i == 5 ? bandEnd : "");
        }
        return grid.substring(0, grid.length() - 1);
    }

    @Test
    void everyPuzzleIsOneResultInItsPlace() throws IOException {
        Random pool = new Random(13);
        List<String> puzzles = Stream.generate(
                        () -> RandomGrids.proper(Layout.classic(), pool).toString())
                .limit(200)
                .toList();

        for (int seed = 0; seed < FILES; seed++) {
            Random random = new Random(seed * 7919L);
            StringBuilder file = new StringBuilder();
            List<String> expected = new ArrayList<>();
            boolean underLine = false;
            for (int count = 1 + random.nextInt(8); count > 0; count--) {
                String cells = any(puzzles, random);
                boolean damaged = random.nextInt(3) == 0;
                boolean line = random.nextBoolean();
                file.append(
                        file.isEmpty()
                                ? ""
                                : (line || underLine) && random.nextBoolean() ? "\n" : any(BETWEEN, random));
                file.append(
                        line
                                ? any(LINES, random).apply(damaged ? slip(cells, random) : cells)
                                : grid(cells, damaged, random));
                expected.add(damaged ? DAMAGED : cells);
                underLine = line;
            }
            String text = file.toString().replace("\n", any(List.of("\n", "\r\n"), random));
            // Givens that clash are invalid too, which the engine says and not the reader.
            assertThat(read(text))
                    .as(text)
                    .map(result -> result.startsWith("line ")
                                    || !Grid.parse(result).clashes().isEmpty()
                            ? DAMAGED
                            : result)
                    .isEqualTo(expected);
        }
    }
}
