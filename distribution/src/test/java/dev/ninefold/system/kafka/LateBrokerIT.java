package dev.ninefold.system.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.rig.Await;
import dev.ninefold.benchmarks.rig.Backstage;
import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.ServerProcess;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.system.Unpacked;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.Test;

/** The brokers that are alive when the topics are made need not be all. */
class LateBrokerIT {
    private final String controller = "127.0.0.1:" + Rig.freePort();
    private final String clusterId = Uuid.randomUuid().toString();

    /** Only the first is a controller, so that it can run alone. */
    private ServerProcess broker(Rig rig, int node) throws Exception {
        int port = Rig.freePort();
        Map<String, String> settings = new HashMap<>();
        settings.put("cluster.id", clusterId);
        settings.put("node.id", Integer.toString(node));
        settings.put("controller.quorum.voters", "1@" + controller);
        settings.put("process.roles", node == 1 ? "broker,controller" : "broker");
        settings.put("listeners", "PLAINTEXT://127.0.0.1:" + port + (node == 1 ? ",CONTROLLER://" + controller : ""));
        return rig.broker(port, settings);
    }

    @Test
    void oneThatJoinsLaterBringsAWarningAndOneThatIsDownGetsItsCopies() throws Exception {
        try (Rig rig = Unpacked.rig("late broker").set("NINEFOLD_TOPICS_PARTITIONS", "1")) {
            rig.useKafka("127.0.0.1:" + broker(rig, 1).port());
            ServerProcess early = rig.set("NINEFOLD_TOPICS_PREFIX", "early").service("gateway");
            rig.awaitReady();
            assertThat(early.log()).doesNotContain("replicas");

            ServerProcess late = broker(rig, 2).awaitReady();
            late.terminate();
            rig.set("NINEFOLD_TOPICS_PREFIX", "").service("gateway").awaitReady();
            try (Backstage backstage = new Backstage(rig)) {
                assertThat(backstage
                                .describe(Topic.JOURNAL)
                                .partitions()
                                .getFirst()
                                .replicas())
                        .hasSize(2);
            }
            Await.until("the warning", () -> early.log().contains("without 2 replicas"));
            assertThat(early.log()).contains("the loss of one broker can lose acknowledged records", "early.jobs");
        }
    }
}
