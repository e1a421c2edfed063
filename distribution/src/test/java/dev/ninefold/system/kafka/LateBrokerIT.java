package dev.ninefold.system.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.system.UnpackedArchive;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.Test;

/** The brokers that are alive when the topics are made need not be all. */
class LateBrokerIT {
    private final String controller = "127.0.0.1:" + TestCluster.freePort();
    private final String clusterId = Uuid.randomUuid().toString();

    /** Only the first is a controller, so that it can run alone. */
    private ServerProcess broker(TestCluster cluster, int node) throws Exception {
        int port = TestCluster.freePort();
        Map<String, String> settings = new HashMap<>();
        settings.put("cluster.id", clusterId);
        settings.put("node.id", Integer.toString(node));
        settings.put("controller.quorum.voters", "1@" + controller);
        settings.put("process.roles", node == 1 ? "broker,controller" : "broker");
        settings.put("listeners", "PLAINTEXT://127.0.0.1:" + port + (node == 1 ? ",CONTROLLER://" + controller : ""));
        return cluster.broker(port, settings);
    }

    @Test
    void oneThatJoinsLaterBringsAWarningAndOneThatIsDownGetsItsCopies() throws Exception {
        try (TestCluster cluster = UnpackedArchive.newCluster("late broker").set("NINEFOLD_TOPICS_PARTITIONS", "1")) {
            cluster.useKafka("127.0.0.1:" + broker(cluster, 1).port());
            ServerProcess early = cluster.set("NINEFOLD_TOPICS_PREFIX", "early").service("gateway");
            cluster.awaitReady();
            assertThat(early.log()).doesNotContain("replicas");

            ServerProcess late = broker(cluster, 2).awaitReady();
            late.terminate();
            cluster.set("NINEFOLD_TOPICS_PREFIX", "").service("gateway").awaitReady();
            try (KafkaTestAccess kafka = new KafkaTestAccess(cluster)) {
                assertThat(kafka.describe(Topic.JOURNAL).partitions().getFirst().replicas())
                        .hasSize(2);
            }
            Await.until("the warning", () -> early.log().contains("without 2 replicas"));
            assertThat(early.log()).contains("the loss of one broker can lose acknowledged records", "early.jobs");
        }
    }
}
