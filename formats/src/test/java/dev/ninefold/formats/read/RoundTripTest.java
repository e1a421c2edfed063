package dev.ninefold.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.internal.cells.WrittenMarks;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.WriterFixtures;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Shuffle;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever Ninefold writes as text, it reads back equal. */
class RoundTripTest {
    private static final int FILES = Integer.getInteger("ninefold.roundTrips", 120);

    private static final List<Layout> LAYOUTS = Stream.concat(
                    IntStream.of(2, 3, 4, 4, 5, 6, 6, 7, 8, 9, 9, 9, 10, 12, 15, 16, 16, 18, 20, 21, 25)
                            .mapToObj(Layouts::of),
                    Stream.of(
                            Layout.of(Shape.of(new Box(3, 2))),
                            Layout.of(Shape.of(new Box(2, 8))),
                            Layout.of(Shape.of(new Box(4, 3), Variant.X)),
                            Layouts.of(4, Variant.X),
                            Layouts.of(9, Variant.X),
                            Layouts.of(9, Variant.X, Variant.WINDOKU),
                            Layouts.of(16, Variant.X),
                            Layouts.of(6, Variant.ANTI_KNIGHT, Variant.RISING_DIAGONAL),
                            Layouts.of(9).withRules(Rule.parseAll("cage:9:r1c1,r1c2;cage:9:r2c1,r2c2")),
                            Layouts.jigsaw(Layouts.REGIONS),
                            Layouts.jigsaw(stripes(4)),
                            Layouts.jigsaw(stripes(9)),
                            Layouts.jigsaw(stripes(12)),
                            Layouts.of(9, Variant.SAMURAI),
                            Layouts.of(9, Variant.SAMURAI, Variant.X),
                            Layouts.of(9, Variant.CUBE),
                            Layouts.of(9, Variant.CUBE_X)))
            .toList();

    private static final List<String> LABELS = List.of(
            "Émile's 3rd, \"hard\"; or not",
            "12",
            "2024-03-01",
            "=SUM(A1)",
            "'tis",
            "-",
            "layer 3",
            "variant=x",
            "[Puzzle]",
            "#7",
            "a|b\tc",
            "1,2,3,4,5",
            "{\"a\": 1}",
            "<b>bold</b>",
            "数独 🧩",
            Samples.PUZZLE,
            "none",
            "puzzle",
            "Solution to come",
            "┌ corner",
            "label=x",
            "Time: 3 min",
            ", ; :");

    private static final List<String> SYMBOLS = List.of(
            "123456789abcdefghijklmnop",
            "0123456789ABCDEFGHIJKLMNO",
            "ABCDEFGHIJKLMNOPQRSTUVWXY",
            "abcdefghijklmnopqrstuvwxy",
            "WORDPLAYSBCEFGHIJKMNQTUVX");

    private static final Fields GRADE = Fields.builder()
            .put("rating", 7.2)
            .put("pearl", 1.2)
            .put("diamond", 1.0)
            .put("level", "fiendish")
            .put("clues", 25)
            .build();

    /** Regions that are rows, but for one cell that each pair of rows trades at either end. */
    private static String stripes(int size) {
        StringBuilder map = new StringBuilder();
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size;
            boolean traded = (row ^ 1) < size && cell % size == (row % 2 == 0 ? size - 1 : 0);
            map.append(Symbols.STANDARD.symbol(1 + (traded ? row ^ 1 : row)));
        }
        return map.toString();
    }

    @ParameterizedTest
    @MethodSource("formats")
    void everyBoardOfTheEngineReadsBackWithNoSettings(Format format) throws IOException {
        for (Variant variant : Variant.values()) {
            if (variant.board().isPresent()) {
                Random random = new Random(1);
                Grid puzzle = dig(full(Layouts.of(9, variant), random), random);
                Result result = new Result(Entry.of(1, puzzle), null, null, null, Fields.NONE);
                byte[] written = write(Output.of(format), Report.PUZZLE, List.of(result));
                assertThat(ReaderFixtures.entries(ReadSettings.NONE, written))
                        .as("%s", variant)
                        .extracting(Entry::content)
                        .containsExactly(new Content.Puzzle(puzzle));
            }
        }
    }

    /** Those that hold every shape and any symbols. */
    static Stream<Format> formats() {
        return textFormats().filter(format -> format != Format.FPUZZLES && format != Format.LINK);
    }

    static Stream<Format> textFormats() {
        return Arrays.stream(Format.values()).filter(format -> !format.isBook());
    }

    @ParameterizedTest
    @MethodSource("textFormats")
    void everyRuleAndEveryVariantOfOneGridReadsBack(Format format) throws IOException {
        assertThat(RuleSamples.ALL).map(Rule::name).containsAll(Rule.names());
        Random random = new Random(format.ordinal());
        List<Rule> mixed = new ArrayList<>(RuleSamples.ALL);
        Collections.shuffle(mixed, random);
        List<Layout> layouts = new ArrayList<>();
        Stream.of(Variant.values())
                .filter(variant -> variant.board().isEmpty() && variant != Variant.JIGSAW)
                .forEach(variant -> layouts.add(Layouts.of(9, variant)));
        RuleSamples.ALL.forEach(rule -> layouts.add(Layouts.of(9).withRules(List.of(rule))));
        layouts.add(Layouts.of(9, Variant.WINDOKU, Variant.NON_RATIO).withRules(mixed));
        layouts.add(Layouts.of(9).withRules(Collections.nCopies(Rule.MAX_RULES, RuleSamples.ALL.getFirst())));
        for (Layout base : List.of(
                Layouts.of(4),
                Layouts.of(7),
                Layouts.of(16),
                Layout.of(Shape.of(new Box(3, 2))),
                Layouts.jigsaw(Layouts.REGIONS))) {
            layouts.add(base.withRules(Rule.parseAll("cage:3:r1c1,r1c2;sandwich:2:r0c2")));
        }
        List<Grid> puzzles = new ArrayList<>(layouts.stream()
                .map(layout -> dig(full(layout, random), random))
                .toList());
        for (int turn = 0; turn < 2; turn++) {
            List<Result> results = puzzles.stream()
                    .map(puzzle -> new Result(
                            new Entry(1, 1, new Content.Puzzle(puzzle), Notes.NONE), null, null, null, Fields.NONE))
                    .toList();
            assertThat(ReaderFixtures.entries(ReadSettings.NONE, write(Output.of(format), Report.PUZZLE, results)))
                    .allSatisfy(entry -> assertThat(entry.notes().carried().get("unread_parts"))
                            .isEmpty())
                    .map(Entry::content)
                    .isEqualTo(puzzles.stream().map(Content.Puzzle::new).toList());
            // The first puzzle settles the columns of a table.
            Collections.reverse(puzzles);
        }
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** A full grid with no repeat in a row. Readers know no more of the rules than that. */
    private static Grid full(Layout layout, Random random) {
        List<Integer> digits =
                new ArrayList<>(IntStream.rangeClosed(1, layout.size()).boxed().toList());
        Collections.shuffle(digits, random);
        Box box = layout.shape().box();
        byte[] cells = new byte[layout.cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            Place at = layout.place(cell);
            cells[cell] = digits.get((at.row() * box.columns() + at.row() / box.rows() + at.column() + at.layer())
                            % layout.size())
                    .byteValue();
        }
        return Grid.of(layout, cells);
    }

    private static Grid dig(Grid full, Random random) {
        double share = any(List.of(0.0, 0.03, 0.25, 0.3, 0.4, 0.5, 0.9), random);
        byte[] cells = full.digits();
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = cell > 0 && random.nextDouble() < share ? cells[cell] : 0;
        }
        return Grid.of(full.layout(), cells);
    }

    private static Grid marked(Grid grid, Random random) {
        return grid.withMarks(
                random.ints(grid.layout().cellCount(), 1, grid.layout().allDigits() + 1)
                        .toArray());
    }

    private static byte[] write(Output output, Report report, List<Result> results) throws IOException {
        return WriterFixtures.bytes(output, report, results.toArray(Result[]::new));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void puzzlesGradesAndRewritesReadBack(Format format) throws IOException {
        boolean records =
                List.of(Format.JSON, Format.JSONL, Format.CSV, Format.TSV).contains(format);
        for (int seed = 0; seed < FILES; seed++) {
            Random random = new Random(seed * 7919L + format.ordinal());
            Report report = any(List.of(Report.PUZZLE, Report.PUZZLE, Report.GRADE, Report.REWRITE), random);
            Layout usual = any(LAYOUTS, random);
            boolean solutions = report == Report.PUZZLE && random.nextInt(3) == 0;
            Output output = Output.of(format)
                    .withLegend(random.nextBoolean())
                    .withBold(random.nextBoolean())
                    .withSolutions(solutions);

            boolean mixed = random.nextInt(4) == 0;
            boolean labelled = random.nextBoolean();
            boolean pencilled = usual.size() > 3 && !mixed && random.nextInt(4) == 0;
            Symbols symbols = random.nextInt(3) > 0 ? Symbols.STANDARD : new Symbols(any(SYMBOLS, random));
            List<Result> results = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (int index = 1, count = usual.size() == 4 && random.nextBoolean() ? 16 : 1 + random.nextInt(4);
                    index <= count;
                    index++) {
                String label = labelled && random.nextInt(4) > 0 ? any(LABELS, random) : null;
                Notes notes = new Notes(null, label, symbols, Fields.NONE);
                if (index > 1 && random.nextInt(12) == 0) {
                    results.add(Result.invalid(
                            new Entry(index, 3, new Content.Damaged("12345", "5 cells, expected 81"), notes),
                            "5 cells, expected 81"));
                    expected.add("damaged");
                    continue;
                }
                Grid solution = full(mixed ? any(LAYOUTS, random) : usual, random);
                Grid puzzle = pencilled ? marked(dig(solution, random), random) : dig(solution, random);
                Grid answer = report == Report.REWRITE
                        ? Shuffle.mapping(puzzle.layout(), seed, index).apply(puzzle)
                        : solutions ? solution : null;
                Entry entry = new Entry(index, index, new Content.Puzzle(puzzle), notes);
                results.add(new Result(
                        entry,
                        report == Report.REWRITE ? null : Status.UNIQUE,
                        null,
                        answer,
                        report == Report.GRADE || solutions ? GRADE : Fields.NONE));
                String kept =
                        label == null || format == Format.LINE ? null : records ? label : label.replace('\t', ' ');
                expected.add(describe(report == Report.REWRITE ? answer : puzzle, symbols, kept));
            }
            byte[] file = write(output, report, results);
            assertThat(ReaderFixtures.entries(ReadSettings.NONE, file))
                    .as(() -> new String(file, UTF_8))
                    .map(entry -> entry.content() instanceof Content.Puzzle puzzle
                            ? describe(
                                    puzzle.givens(),
                                    entry.notes().symbols(),
                                    entry.notes().label())
                            : "damaged")
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GRID", "CANDIDATES"})
    void aGameReadsBackWithItsEntries(Format format) throws IOException {
        Random random = new Random(format.ordinal());
        for (Layout layout : LAYOUTS) {
            Grid full = full(layout, random);
            Grid givens = marked(dig(full, random), random);
            byte[] entries = dig(full, random).digits();
            entries[0] = (byte) full.digit(0);
            IntStream.range(0, entries.length)
                    .filter(cell -> givens.digit(cell) != 0)
                    .forEach(cell -> entries[cell] = 0);
            Content.Puzzle game = new Content.Puzzle(givens, Grid.of(layout, entries));
            Symbols symbols = random.nextBoolean() ? Symbols.STANDARD : new Symbols(any(SYMBOLS, random));
            Entry entry = new Entry(1, 1, game, new Notes(null, null, symbols, Fields.NONE));

            byte[] file =
                    write(Output.of(format), Report.GAME, List.of(new Result(entry, null, null, null, Fields.NONE)));

            Content.Puzzle read = ReaderFixtures.puzzle(new String(file, UTF_8));
            assertThat(read.givens().digits()).as("%s", layout).isEqualTo(givens.digits());
            assertThat(read.entries()).as("%s", layout).isEqualTo(game.entries());
        }
    }

    private static String describe(Grid grid, Symbols symbols, String label) {
        String marks = !WrittenMarks.allowedIn(grid, symbols).isEmpty()
                ? IntStream.range(0, grid.layout().cellCount())
                        .map(grid::allowed)
                        .boxed()
                        .toList()
                        .toString()
                : "";
        return String.join(
                " ",
                label,
                grid.layout().shape().toString(),
                Rule.toText(grid.layout().rules()),
                grid.toString(),
                grid.toString(symbols),
                marks);
    }
}
