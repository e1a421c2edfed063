package dev.ninefold.jobs.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.testing.Layouts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs tasks in a JVM whose heap is {@link Task#MAX_BYTES} and a little for the JVM itself. */
class SmallHeapTest {
    private static final long HEAP = Task.MAX_BYTES + (8 << 20);
    private static final String OUT_OF_MEMORY = "limit: the search needs more memory than a puzzle is allowed";

    private static final String TWELVE_CHAINS = "x-chain,xy-chain,aic,x-cycle,y-cycle,forcing-x-chain,cycle,"
            + "forcing-chain,nishio,cell-forcing-chain,region-forcing-chain,dynamic-forcing-chain";

    /** The givens of a cube with one solution, as {@code cell:digit}. */
    private static final String SPARSE_CUBE = """
            15:7 29:4 33:9 73:3 83:4 88:9 92:5 96:8 110:8 135:9 144:2 145:6 165:3 175:2 179:6 183:6 193:3 245:6 267:1
            273:3 277:4 311:4 364:9 369:3 400:4 402:1 404:9 440:8 445:7 513:9 514:3 524:4 571:6 577:8 586:9 609:5 610:1
            612:7 621:6 626:9 630:9 634:4 641:4 651:5 664:8 683:9 725:8""";

    enum Case {
        TWELVE_CHAINS_ON_AN_EMPTY_25X25,
        ONE_CHAIN_ON_AN_EMPTY_25X25,
        GRADE_OF_A_SPARSE_CUBE,
        HINTS_FOR_A_SPARSE_CUBE,
        MANY_JIGSAWS,
        EVERY_BOX
    }

    @ParameterizedTest
    @CsvSource({
        "TWELVE_CHAINS_ON_AN_EMPTY_25X25, " + OUT_OF_MEMORY,
        "ONE_CHAIN_ON_AN_EMPTY_25X25, multiple",
        "GRADE_OF_A_SPARSE_CUBE, " + OUT_OF_MEMORY,
        "HINTS_FOR_A_SPARSE_CUBE, " + OUT_OF_MEMORY,
        "MANY_JIGSAWS, multiple",
        "EVERY_BOX, limit: gave up after 0 steps; raise --max-steps"
    })
    void aTaskEndsWithAResultAndNotWithTheHeap(Case name, String expected) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + HEAP,
                        "-XX:+UseSerialGC",
                        "-Xmn4m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeapTest.class.getName(),
                        name.name())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.inputReader().lines().distinct()).containsExactly(expected);
        assertThat(process.waitFor()).isZero();
    }

    public static void main(String[] arguments) {
        List<Grid> empty = List.of(Grid.empty(Layouts.of(25)));
        switch (Case.valueOf(arguments[0])) {
            case TWELVE_CHAINS_ON_AN_EMPTY_25X25 -> run(Operation.SOLVE, Map.of("inference", TWELVE_CHAINS), empty);
            case ONE_CHAIN_ON_AN_EMPTY_25X25 -> run(Operation.SOLVE, Map.of("inference", "aic"), empty);
            case GRADE_OF_A_SPARSE_CUBE -> run(Operation.GRADE, Map.of(), List.of(sparseCube()));
            case HINTS_FOR_A_SPARSE_CUBE ->
                run(Operation.HINT, Map.of("all", "true", "technique", "region-forcing-chain"), List.of(sparseCube()));
            case MANY_JIGSAWS ->
                run(
                        Operation.SOLVE,
                        Map.of(),
                        Stream.generate(SmallHeapTest::emptyJigsaw).limit(1000).toList());
            case EVERY_BOX ->
                forEachBox(box ->
                        run(Operation.SOLVE, Map.of("max-steps", "0"), List.of(Grid.empty(Layout.of(Shape.of(box))))));
        }
    }

    private static void run(Operation operation, Map<String, String> options, List<Grid> puzzles) {
        List<Entry> entries = new ArrayList<>();
        puzzles.forEach(puzzle -> entries.add(Entry.of(entries.size() + 1, puzzle)));
        new Request(operation, new Options(options))
                .task()
                .run(new Chunk.Puzzles(entries), Cancellation.NEVER, SmallHeapTest::print);
    }

    private static void print(Result result) {
        String error = result.error();
        System.out.println(result.status() + (error == null ? "" : ": " + error.replaceFirst("^\\w+ \\d+: ", "")));
    }

    private static Grid sparseCube() {
        Grid cube = Grid.empty(Layouts.of(9, Variant.CUBE));
        for (String given : SPARSE_CUBE.split("\\s", -1)) {
            String[] parts = given.split(":", -1);
            cube = cube.with(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
        }
        return cube;
    }

    /** Each has a layout of its own, although the regions are always the boxes. */
    private static Grid emptyJigsaw() {
        return Grid.empty(Layouts.jigsaw(IntStream.range(0, 81)
                .mapToObj(cell -> String.valueOf(1 + cell / 27 * 3 + cell % 9 / 3))
                .collect(Collectors.joining())));
    }

    private static void forEachBox(Consumer<Box> action) {
        for (int rows = 1; rows <= Box.MAX_SIZE; rows++) {
            for (int columns = Math.ceilDiv(4, rows); rows * columns <= Box.MAX_SIZE; columns++) {
                action.accept(new Box(rows, columns));
            }
        }
    }
}
