package dev.ninefold.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.testing.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteCommandsIT {
    private static Path shapes;

    private final TestCluster cluster = SharedStandalone.CLUSTER;
    private final String server = "--server=" + SharedStandalone.SERVER.url();

    @BeforeAll
    static void makeAPuzzleOfEachShape() throws Exception {
        StringBuilder lines = new StringBuilder(Samples.AMBIGUOUS + "\n" + Samples.CLASHING + " a <label>\n");
        for (String shape : List.of(
                "--size=6",
                "--size=16",
                "--variant=x,windoku",
                "--variant=jigsaw",
                "--variant=samurai",
                "--variant=cube")) {
            lines.append(Files.readString(SharedStandalone.CLUSTER
                    .run("generate", "--seed=1", "--level=easy", shape)
                    .result()));
        }
        shapes = Files.writeString(SharedStandalone.CLUSTER.folder().resolve("shapes.txt"), lines);
    }

    private TestCluster.Run assertSameOnBoth(String... command) throws Exception {
        TestCluster.Run local = cluster.run(command);
        TestCluster.Run remote =
                cluster.run(Stream.concat(Stream.of(command), Stream.of(server)).toArray(String[]::new));
        assertThat(remote.result()).isNotEmptyFile().hasSameBinaryContentAs(local.result());
        assertThat(remote.status()).isEqualTo(local.status());
        return remote;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve --format=jsonl",
                "count",
                "check --format=jsonl",
                "grade --format=csv",
                "explain --format=jsonl",
                "explain --legend",
                "hint",
                "transform --shuffle --seed=1 --start=4 --format=jsonl",
                "transform --shuffle --copies=2 --seed=1 --unique",
                "explain --stop-before=hidden-single",
                "render --solutions --format=pdf"
            })
    void everyCommandGivesTheSameOnEveryShape(String command) throws Exception {
        assertSameOnBoth(Stream.concat(Stream.of(command.split(" ")), Stream.of(shapes.toString()))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "count", "check", "transform --shuffle --seed=1 --solutions", "grade"})
    void puzzlesKeepTheirRulesThroughTheCluster(String command) throws Exception {
        String killer = "cage:3:r1c1,r1c2;cage:5:r1c3,r2c3;thermo::r4c1,r3c1,r2c1;greater::r1c1,r1c2";
        Path puzzles = Files.write(
                cluster.folder().resolve("rules.txt"),
                List.of(
                        ".......1........ rules=" + killer,
                        "................ rules=" + killer,
                        "................",
                        "4............... rules=" + killer,
                        "13.............. rules=" + killer,
                        "1...2........... variant=anti-knight rules=quad:34:r1c2,r1c3,r2c2,r2c3"));

        TestCluster.Run run = assertSameOnBoth(
                Stream.concat(Stream.of(command.split(" ")), Stream.of("--format=jsonl", puzzles.toString()))
                        .toArray(String[]::new));

        assertThat(Files.readAllLines(run.output()))
                .hasSize(6)
                .first()
                .asString()
                .contains("\"rule\":\"thermo\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-n=300 --level=medium --start=7", "-n=50 --size=4", "-n=2 --variant=samurai"})
    void generatingGivesTheSame(String order) throws Exception {
        assertSameOnBoth(("generate --seed=5 --format=jsonl " + order).split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--size=2 -n=100", "--clues=..23 --max-steps=20 -n=1000"})
    void anOrderThatFallsShortGivesTheSameAndSaysSo(String order) throws Exception {
        TestCluster.Run run = assertSameOnBoth(("generate --seed=11 " + order).split(" "));
        String made = "ninefold: made " + Files.readAllLines(run.output()).size() + " of ";
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors()).contains(made);
        TestCluster.Run again = cluster.run("jobs", "results", run.errors().split(" ", 3)[1], server, "--quiet");
        assertThat(again.output()).hasSameBinaryContentAs(run.output());
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.errors()).startsWith(made).hasLineCount(1);
    }

    @Test
    void resultsLargerThanAKafkaRecordArriveWhole() throws Exception {
        TestCluster.Run run = assertSameOnBoth("solve", "--all", "--limit=60000", ApiFixtures.ENDLESS);
        assertThat(Files.readAllLines(run.output())).hasSize(60_000);
    }

    @Test
    void jobsListsShowsDownloadsCancelsAndErases() throws Exception {
        HttpApiClient client = SharedStandalone.SERVER.client();
        String id = client.submit("/v1/solve", ApiFixtures.MIXED);
        assertThat(cluster.run("jobs", "results", id, server).result())
                .hasContent(ApiFixtures.local(cluster, ApiFixtures.MIXED, "solve"));
        assertThat(cluster.run("jobs", "list", server).result()).content().contains(id, "1200/1200");
        assertThat(cluster.run("jobs", "show", id, server).result()).content().contains("\"done\"");
        String endless = client.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
        assertThat(cluster.run("jobs", "cancel", endless, server).result())
                .content()
                .contains("\"cancelled\"");
        assertThat(cluster.run("jobs", "erase", id, server).status()).isZero();
        assertThat(cluster.run("jobs", "results", id, server).errors()).contains("has been erased");
        assertThat(cluster.run("jobs", "list", server).result()).content().doesNotContain(id);
    }

    @Test
    void passesOverAGatewayThatIsDown() throws Exception {
        String servers = "--server=127.0.0.1:" + TestCluster.freePort() + "," + SharedStandalone.SERVER.url();
        assertThat(cluster.run("solve", servers, Samples.PUZZLE).result()).hasContent(Samples.SOLUTION);
    }
}
