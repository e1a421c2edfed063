package dev.ninefold.system;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A request, as a message and as a command.
 *
 * @param options each as {@code name=value}
 */
public record TopicRequestCase(String operation, List<Object> puzzles, String... options) {
    public static final ObjectMapper JSON = new ObjectMapper();

    public String message() throws IOException {
        Map<String, Object> message = new LinkedHashMap<>(Map.of("operation", operation));
        message.put(
                "options",
                Stream.of(options)
                        .map(option -> option.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
        if (!puzzles.isEmpty()) {
            message.put("puzzles", puzzles);
        }
        return JSON.writeValueAsString(message);
    }

    /** The records that the command line writes for it. */
    public List<String> locally(TestCluster cluster) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(operation, "--format=jsonl"));
        Stream.of(options).forEach(option -> command.add("--" + option));
        String[] words = command.toArray(String[]::new);
        return puzzles.isEmpty()
                ? Files.readAllLines(cluster.run(words).result())
                : ApiFixtures.local(cluster, JSON.writeValueAsString(Map.of("puzzles", puzzles)), words)
                        .lines()
                        .toList();
    }

    public static List<Object> mixed(int from, int to) {
        return List.copyOf(ApiFixtures.MIXED.lines().toList().subList(from, to));
    }

    /** A small request of each operation. */
    public static List<TopicRequestCase> everyOperation() throws IOException {
        Object game = JSON.readTree(
                UnpackedArchive.CHECKOUT.resolve("examples/game.json").toFile());
        List<Object> one = List.of(Samples.PUZZLE);
        return List.of(
                new TopicRequestCase("solve", mixed(695, 705)),
                new TopicRequestCase("solve", List.of(".".repeat(16), "1......2.4....3."), "all=true", "limit=5"),
                new TopicRequestCase("count", mixed(0, 5), "limit=100"),
                new TopicRequestCase("check", mixed(0, 5)),
                new TopicRequestCase(
                        "grade", List.of(Map.of("puzzle", Samples.PUZZLE, "label", "Größe 九", "split", "test"))),
                new TopicRequestCase("explain", one),
                new TopicRequestCase("hint", List.of(game)),
                new TopicRequestCase("generate", List.of(), "count=2", "seed=5", "variant=x"),
                new TopicRequestCase("transform", mixed(0, 5), "shuffle=true", "seed=3"),
                new TopicRequestCase("render", one));
    }
}
