package dev.ninefold.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.RandomGrids;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaunchTest {
    @ParameterizedTest
    @CsvSource({
        "-Xmx64m, false",
        "--add-modules=jdk.incubator.vector -XX:TieredStopAtLevel=1, false",
        "--add-modules=jdk.incubator.vector, true",
        "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED, true"
    })
    void optionsChooseThePathButNotTheAnswers(String options, boolean hasLanes) throws Exception {
        List<String> command = new ArrayList<>(List.of(options.split(" ")));
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), LaunchTest.class.getName()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.inputReader().lines()).containsExactly(String.valueOf(hasLanes), answers());
    }

    public static void main(String[] arguments) {
        System.out.println(Solver.startLanes() > 0);
        System.out.println(answers());
    }

    private static String answers() {
        Random random = new Random(6);
        List<Grid> puzzles = Stream.generate(() -> RandomGrids.anyStatus(Layout.classic(), random))
                .limit(40)
                .toList();
        return new Solver().solveEach(puzzles).toString();
    }
}
