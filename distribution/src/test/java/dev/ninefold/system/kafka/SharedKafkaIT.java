package dev.ninefold.system.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.KubernetesManifests;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.GroupListing;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/**
 * A second installation on the shared standalone's Kafka. It starts with no worker, and each test builds on the last.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SharedKafkaIT {
    private static final String PUZZLES_DONE = "ninefold_puzzles_total";

    private static TestCluster cluster;
    private static ServerProcess gateway;
    private static ServerProcess solver;
    private static Admin admin;
    private static String job;

    @BeforeAll
    static void start() throws Exception {
        cluster = UnpackedArchive.newCluster("shared kafka");
        cluster.useKafka(SharedStandalone.CLUSTER.kafka());
        gateway = cluster.set("NINEFOLD_TOPICS_PREFIX", "second")
                .set("NINEFOLD_TOPICS_PARTITIONS", "1")
                .set("NINEFOLD_TOPICS_RETENTION", "2h")
                .service("gateway")
                .awaitReady();
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster)) {
            admin = kafka.admin();
        }
    }

    @AfterAll
    static void stop() {
        cluster.close();
        admin.close();
    }

    @Test
    @Order(1)
    void waitingWorkHasKedaStartAWorkerAndItsEndLetsTheWorkerGo() throws Exception {
        HttpApiClient client = gateway.client();
        assertThat(KubernetesManifests.backlog(client, "solver")).isZero();

        // One puzzle is the least work that there is. The other installation's idle solver does not take it.
        job = client.submit("/v1/solve", Samples.PUZZLE);
        assertThat(client.job(job).path("waiting").asText()).isEqualTo("no solver worker is running");
        assertThat(KubernetesManifests.backlog(client, "solver"))
                .isGreaterThan(Double.parseDouble(KubernetesManifests.trigger("solver")
                        .path("activationTargetValue")
                        .asText()));
        assertThat(KubernetesManifests.backlog(client, "grader")).isZero();
        assertThat(KubernetesManifests.backlog(client, "generator")).isZero();

        solver = cluster.service("solver").awaitReady();
        assertThat(client.get("/v1/jobs/" + job + "/results").body()).contains(Samples.SOLUTION);
        Await.until("the backlog to be empty", () -> KubernetesManifests.backlog(client, "solver") == 0);
    }

    @Test
    @Order(2)
    void installationsKeepToTheirOwnWork() throws Exception {
        HttpApiClient first = SharedStandalone.SERVER.client();
        double doneBefore = solver.client().metric(PUZZLES_DONE);
        assertThat(doneBefore).isPositive();
        String theirs = first.submit("/v1/solve", ApiFixtures.MIXED);
        assertThat(first.awaitEnd(theirs).path("state").asText()).isEqualTo("done");
        assertThat(solver.client().metric(PUZZLES_DONE)).isEqualTo(doneBefore);

        assertThat(first.get("/v1/jobs/" + job).statusCode()).isEqualTo(404);
        assertThat(gateway.client().get("/v1/jobs/" + theirs).statusCode()).isEqualTo(404);
        assertThat(admin.listGroups().all().get())
                .extracting(GroupListing::groupId)
                .contains("ninefold.dispatcher", "second.dispatcher");
    }

    @Test
    @Order(3)
    void aGatewayWithAShorterRetentionTakesNothingThatIsStored() throws Exception {
        ServerProcess hasty = cluster.set("NINEFOLD_TOPICS_RETENTION", "1s").service("gateway");
        gateway.terminate();
        String brief = hasty.awaitReady().client().submit("/v1/solve", Samples.PUZZLE);
        Await.until(
                "it to clear its own job away",
                () -> KafkaContents.isRemoved(Map.of("bootstrap.servers", cluster.kafka()), "second.data", brief));
        assertThat(hasty.client().get("/v1/jobs/" + job + "/results").body()).contains(Samples.SOLUTION);
        for (String ending : List.of("dead-letters", "replies", "events")) {
            assertThat(KafkaContents.settings(admin, "ninefold." + ending)).containsEntry("retention.ms", "86400000");
            assertThat(KafkaContents.settings(admin, "second." + ending)).containsEntry("retention.ms", "7200000");
        }
    }
}
