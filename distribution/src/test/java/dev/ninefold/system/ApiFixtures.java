package dev.ninefold.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.grid.Layout;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Request bodies, the output of local runs to compare replies with, and an assertion on problems. */
public final class ApiFixtures {
    /** Several chunks of puzzles of every status, with a damaged line among them. */
    public static final String MIXED = mixed();

    /** One chunk that goes on for ever, near enough. */
    public static final String ENDLESS_ROUTE = "/v1/count?limit=1000000000000000000";

    public static final String ENDLESS = ".".repeat(81);

    private ApiFixtures() {}

    private static String mixed() {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 1200; i++) {
            lines.add(RandomGrids.anyStatus(Layout.classic(), random).toString());
        }
        lines.set(700, Samples.PUZZLE.substring(1));
        return String.join("\n", lines) + "\n";
    }

    public static String local(TestCluster cluster, String body, String... command)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(command));
        words.add(Files.writeString(Files.createTempFile(cluster.folder(), "input", ".txt"), body)
                .toString());
        return Files.readString(cluster.run(words.toArray(String[]::new)).result());
    }

    public static void assertProblem(HttpResponse<String> reply, int status, String words) throws IOException {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
        assertThat(reply.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(HttpApiClient.json(reply).path("detail").asText()).contains(words);
    }
}
