package dev.ninefold.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Compiles and runs the manual's Java examples against the packaged libraries, as today's and as 1.0.0 printed them.
 */
class LibraryIT {
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^```java\n(.*?)^```$");

    /** Gives the fragments the variables and methods that they take for granted. */
    private static final String PROGRAM = """
            import dev.ninefold.check.*;
            import dev.ninefold.explain.*;
            import dev.ninefold.formats.draw.*;
            import dev.ninefold.formats.read.*;
            import dev.ninefold.formats.record.*;
            import dev.ninefold.formats.write.*;
            import dev.ninefold.generate.*;
            import dev.ninefold.grade.*;
            import dev.ninefold.grid.*;
            import dev.ninefold.solve.*;
            import dev.ninefold.symmetry.*;
            import dev.ninefold.textbook.csp.*;
            import org.apache.pdfbox.pdmodel.*;
            import org.apache.pdfbox.pdmodel.common.*;

            void publish(Grid grid) { IO.println("published " + grid.clues()); }
            void highlight(List<Integer> cells) {}
            void retryWithALargerBudget() {}
            void use(Grid grid, String label) { IO.println("read " + label); }

            Grid puzzle = Grid.parse("..4..723...2.....8..3.12.4....6...2....45...18....3.6.2....1.......3..85..9......");
            Grid solution = new Solver().solve(puzzle).solution().orElseThrow();
            Grid entries = Grid.empty(puzzle.layout()).with(0, 4);
            PDDocument document = new PDDocument();
            PDPage page = new PDPage();

            void main() throws IOException {
                Path path = Files.writeString(Path.of("puzzles.txt"), puzzle + " first");
                OutputStream out = Files.newOutputStream(Path.of("book.pdf"));
                %s
            }
            """;

    @TempDir
    Path folder;

    /** Where a program finds the libraries. */
    enum Libraries {
        CLASS_PATH,
        MODULE_PATH
    }

    private record Run(int status, String printed) {}

    private Run run(Libraries libraries, String program, String... options) throws Exception {
        Path jars = UnpackedArchive.HOME.resolve("lib/cli/lib");
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of(options));
        if (libraries == Libraries.CLASS_PATH) {
            command.addAll(List.of("-cp", jars + File.separator + "*"));
        } else {
            try (Stream<Path> all = Files.list(jars)) {
                Path fonts = all.filter(jar -> jar.getFileName().toString().contains("fonts"))
                        .findFirst()
                        .orElseThrow();
                command.addAll(List.of(
                        "-p", jars.toString(), "--add-modules", "dev.ninefold.formats", "-cp", fonts.toString()));
            }
        }
        command.add(Files.writeString(folder.resolve("Example.java"), program).toString());
        Process java = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(java.waitFor(), printed);
    }

    private static List<String> examplesIn(List<Path> pages) throws IOException {
        List<String> examples = new ArrayList<>();
        for (Path page : pages) {
            EXAMPLE.matcher(Files.readString(page)).results().forEach(example -> examples.add(example.group(1)));
        }
        return examples;
    }

    private static List<String> examplesOfRelease1() throws IOException {
        return examplesIn(List.of(
                UnpackedArchive.CHECKOUT.resolve("distribution/src/test/resources/release-1.0.0/java-examples.md")));
    }

    private static boolean isWholeProgram(String example) {
        return example.contains("void main()");
    }

    private static String programOf(List<String> examples) {
        return PROGRAM.formatted(examples.stream()
                .filter(example -> !isWholeProgram(example))
                .collect(Collectors.joining("}\n{\n", "{\n", "}")));
    }

    @ParameterizedTest
    @EnumSource
    void theFragmentsOfRelease1RunUnchanged(Libraries libraries) throws Exception {
        Run run = run(libraries, programOf(examplesOfRelease1()));

        assertThat(run.status()).as(run.printed()).isZero();
        assertThat(run.printed().lines())
                .contains(
                        "published 24",
                        "The 4 in r1c1 is wrong: it sees the 4 in r1c3. Take it out.",
                        "read first",
                        "[1, 2, 3]")
                .filteredOn(line -> line.matches("[.1-9]{81}"))
                .hasSize(1000);
        assertThat(folder.resolve("book.pdf"))
                .content(StandardCharsets.ISO_8859_1)
                .startsWith("%PDF")
                .contains("%%EOF");
    }

    @Test
    void theProgramOfRelease1RunsUnchanged() throws Exception {
        String program = examplesOfRelease1().stream()
                .filter(LibraryIT::isWholeProgram)
                .findFirst()
                .orElseThrow();

        assertThat(run(Libraries.MODULE_PATH, program).printed().lines())
                .hasSize(4)
                .contains("2.6 difficult", "The only place for 3 in the top-middle box is r2c4.");
    }

    @Test
    void theFragmentsOfTodaysManualRun() throws Exception {
        try (Stream<Path> pages = Files.list(UnpackedArchive.CHECKOUT.resolve("docs"))) {
            List<String> examples = examplesIn(pages.filter(Files::isRegularFile)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList());
            Run run = run(Libraries.CLASS_PATH, programOf(examples));

            assertThat(run.status()).as(run.printed()).isZero();
            assertThat(run.printed()).contains("published 24", "1234341221434321");
        }
    }

    @Test
    void onTheModulePathTheVectorPathNeedsOnlyItsOption() throws Exception {
        String program = "void main() { IO.println(\"lanes \" + dev.ninefold.solve.Solver.startLanes()); }";
        String option = "--add-modules=jdk.incubator.vector";

        assertThat(run(Libraries.MODULE_PATH, program, option).printed()).containsPattern("lanes [1-9]");
        assertThat(run(Libraries.MODULE_PATH, program).printed()).contains("lanes 0");
    }

    @Test
    void theModulePathHidesInternals() throws Exception {
        Run run = run(Libraries.MODULE_PATH, "void main() { new dev.ninefold.internal.IntList(); }");

        assertThat(run.printed()).contains("dev.ninefold.internal is not visible");
    }
}
