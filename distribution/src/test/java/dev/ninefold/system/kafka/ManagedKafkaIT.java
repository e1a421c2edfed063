package dev.ninefold.system.kafka;

import static dev.ninefold.system.ApiFixtures.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.benchmarks.harness.TopicClient;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.KubernetesManifests;
import dev.ninefold.system.TopicRequestCase;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.system.kafka.DocumentedKafkaSetup.User;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Ninefold on a Kafka that belongs to someone else, set up from the tables of {@code docs/kafka.md}. */
class ManagedKafkaIT {
    private static final String WARNING = "Kafka is used all the same";

    private static ManagedKafka kafka;

    @BeforeAll
    static void start() throws Exception {
        kafka = new ManagedKafka();
    }

    @AfterAll
    static void stop() {
        kafka.close();
    }

    private static TestCluster clusterFor(DocumentedKafkaSetup manual) throws IOException {
        return UnpackedArchive.newCluster("managed " + manual.prefix()).set("NINEFOLD_TOPICS_PREFIX", manual.prefix());
    }

    /** Returns the id of a job that it has erased. */
    private static String assertWorks(TestCluster cluster, ServerProcess gateway, ServerProcess solver)
            throws Exception {
        HttpApiClient client = gateway.client();
        Await.until("the worker to be known", () -> client.metric("ninefold_worker_threads") > 0);
        String id = client.submit("/v1/solve", ApiFixtures.MIXED);
        String job = "/v1/jobs/" + id;
        assertThat(client.get(job + "/results?format=line").body())
                .isEqualTo(ApiFixtures.local(cluster, ApiFixtures.MIXED, "solve"));

        // A small request whose answer does not come back becomes a job, as the first may on a busy machine.
        Await.until("a small request to be answered without a job", () -> {
            String jobs = client.get("/v1/jobs").body();
            assertThat(client.post("/v1/solve", Samples.PUZZLE).body()).contains(Samples.SOLUTION);
            return client.get("/v1/jobs").body().equals(jobs);
        });

        client.call("DELETE", job + "?erase=true");
        assertProblem(client.get(job + "/results"), 410, "erased");
        assertThat(gateway.log() + solver.log()).doesNotContain("ERROR", "-password");
        return id;
    }

    private static void assertPublicTopicsWork(KafkaNames names) throws IOException {
        try (TopicClient topics = new TopicClient(kafka.connection(User.CLIENT), names, Topic.REPLIES);
                TopicClient events = new TopicClient(kafka.connection(User.CLIENT), names, Topic.EVENTS)) {
            topics.send("small", new TopicRequestCase("solve", List.of(Samples.PUZZLE)).message());
            assertThat(topics.replies(1).getFirst().value()).contains(Samples.SOLUTION);

            topics.send("job", new TopicRequestCase("check", TopicRequestCase.mixed(0, 300)).message());
            assertThat(topics.replies(1)).hasSize(300);
            assertThat(events.readUntil(1, _ -> true).getFirst().value()).contains("\"state\":\"done\"");
        }
    }

    @Test
    void worksOnTopicsMadeByHandWithTheLeastRights() throws Exception {
        DocumentedKafkaSetup manual = new DocumentedKafkaSetup("least");
        kafka.create(manual.topics());
        kafka.grant(manual.leastRights());
        try (TestCluster cluster = clusterFor(manual)) {
            ServerProcess gateway = kafka.logIn(cluster, User.GATEWAY).service("gateway");
            ServerProcess solver = kafka.logIn(cluster, User.WORKER).service("solver");
            cluster.awaitReady();
            assertPublicTopicsWork(new KafkaNames(manual.prefix()));
            String id = assertWorks(cluster, gateway, solver);
            Await.until(
                    "the data to be erased",
                    () -> KafkaContents.isRemoved(kafka.connection(User.GATEWAY), "least.data", id));
            Await.until("the warning on erasing", () -> gateway.log().contains("Cannot lower max.compaction"));
            assertThat(gateway.log())
                    .containsOnlyOnce(WARNING)
                    .containsOnlyOnce("without the right DescribeConfigs")
                    .containsOnlyOnce("lacks Describe on the cluster")
                    .containsOnlyOnce("does not let this gateway see least.journal")
                    .containsOnlyOnce("Cannot lower max.compaction")
                    .doesNotContain("not served");
            assertThat(solver.log()).doesNotContain("WARN");
        }
    }

    @Test
    void makesAndMendsTopicsAsFarAsThePolicyAllows() throws Exception {
        DocumentedKafkaSetup manual = new DocumentedKafkaSetup("own");
        kafka.create(List.of(bare("own.data", 1), bare("own.tickets", 1), bare("own.replies", 1)));
        kafka.grant(manual.leastRights());
        List<AclBinding> optional = manual.optionalRights();
        kafka.grant(optional);
        try (TestCluster cluster = clusterFor(manual)) {
            ServerProcess gateway =
                    kafka.logIn(cluster, User.GATEWAY).service("gateway").awaitLive();
            ServerProcess solver = kafka.logIn(cluster, User.WORKER).service("solver");
            cluster.awaitReady();
            for (NewTopic planned : manual.topics()) {
                if (!planned.name().equals("own.replies")) {
                    assertThat(partitions(planned.name())).isEqualTo(planned.numPartitions());
                    assertThat(KafkaContents.settings(kafka.operator(), planned.name()))
                            .as(planned.name())
                            .containsAllEntriesOf(mended(planned));
                }
            }
            // A public topic is the operator's.
            assertThat(partitions("own.replies")).isOne();
            assertThat(KafkaContents.settings(kafka.operator(), "own.replies"))
                    .containsEntry("retention.ms", "604800000");
            assertWorks(cluster, gateway, solver);
            assertThat(gateway.log())
                    .containsOnlyOnce(WARNING)
                    .doesNotContain("Cannot lower", "how much disk")
                    .contains("old records stay longer on the disk: ", "own.tickets without segment.ms=75000")
                    .contains("can lose acknowledged records: own.replies without flush.messages=1");
        } finally {
            // The right on the cluster is under no prefix, so the other tests would have it too.
            kafka.operator()
                    .deleteAcls(optional.stream().map(AclBinding::toFilter).toList())
                    .all()
                    .get();
        }
    }

    /** The broker's default of a day for tombstones is better than the plan's hour, so a bare topic keeps it. */
    private static Map<String, String> mended(NewTopic planned) {
        planned.configs().remove("delete.retention.ms");
        return planned.configs();
    }

    private static NewTopic bare(String name, int partitions) {
        return new NewTopic(name, partitions, (short) 1);
    }

    private static int partitions(String topic) throws Exception {
        return Objects.requireNonNull(kafka.operator()
                        .describeTopics(List.of(topic))
                        .allTopicNames()
                        .get()
                        .get(topic))
                .partitions()
                .size();
    }

    private static void awaitRefusal(ServerProcess gateway, String words) throws Exception {
        Await.until("the log to say: " + words, () -> gateway.log().contains(words));
        gateway.awaitLive();
        assertProblem(gateway.client().post("/v1/solve", Samples.PUZZLE), 503, words);
        assertProblem(gateway.client().get("/v1/jobs"), 503, words);
        assertThat(gateway.client().isReady()).isFalse();
        assertThat(gateway.client().get(KubernetesManifests.gatewayProbe()).statusCode())
                .isEqualTo(503);
    }

    @Test
    void namesWhatItCannotDoWithoutAndStartsOnceThatIsMended() throws Exception {
        DocumentedKafkaSetup manual = new DocumentedKafkaSetup("faulty");
        List<AclBinding> rights = manual.leastRights().stream()
                .filter(right -> !right.pattern().name().matches(".*(requests|replies|events)"))
                .toList();
        kafka.grant(rights.stream()
                .filter(right -> right.pattern().resourceType() == ResourceType.TOPIC)
                .filter(right -> !right.pattern().name().equals("faulty.workers")
                        || right.entry().operation() == AclOperation.READ)
                .toList());
        kafka.grant(manual.optionalRights().stream()
                .filter(right -> right.entry().operation() == AclOperation.DESCRIBE_CONFIGS)
                .toList());
        kafka.create(manual.topics().stream()
                .filter(topic -> !topic.name().matches(".*(jobs|data|answers)"))
                .toList());
        kafka.create(List.of(bare("faulty.jobs", 2), bare("faulty.data", 12)));
        try (TestCluster cluster = clusterFor(manual)) {
            ServerProcess gateway = kafka.logIn(cluster, User.GATEWAY).service("gateway");
            awaitRefusal(gateway, "faulty.jobs has 2 partitions, and must have one");
            awaitRefusal(gateway, "faulty.data would delete stored jobs by its retention.ms");
            awaitRefusal(gateway, "lacks Write on the topic faulty.workers");
            awaitRefusal(
                    gateway, "faulty.answers is missing, and Ninefold cannot create it (it lacks the right Create)");

            kafka.operator().deleteTopics(List.of("faulty.jobs")).all().get();
            kafka.create(manual.topics().stream()
                    .filter(topic -> topic.name().matches(".*(jobs|answers)"))
                    .toList());
            AlterConfigOp compact =
                    new AlterConfigOp(new ConfigEntry("cleanup.policy", "compact"), AlterConfigOp.OpType.SET);
            kafka.operator()
                    .incrementalAlterConfigs(
                            Map.of(new ConfigResource(ConfigResource.Type.TOPIC, "faulty.data"), List.of(compact)))
                    .all()
                    .get();
            kafka.grant(rights.stream()
                    .filter(right -> right.pattern().resourceType() == ResourceType.TOPIC)
                    .toList());
            awaitRefusal(gateway, "lacks Read on the group faulty.dispatcher");

            kafka.grant(rights);
            HttpApiClient client = gateway.awaitReady().client();
            assertThat(client.get(KubernetesManifests.gatewayProbe()).statusCode())
                    .isEqualTo(200);
            String rendering = client.submit("/v1/render", Samples.PUZZLE);
            assertThat(client.awaitEnd(rendering).path("state").asText()).isEqualTo("done");
            assertThat(gateway.log())
                    .containsOnlyOnce("a public topic is not served: Ninefold lacks Read on the topic faulty.requests");
        }
    }

    @Test
    void saysThatTheLoginFailedAndWritesOnceItsUserExists() throws Exception {
        DocumentedKafkaSetup manual = new DocumentedKafkaSetup("stranger");
        kafka.create(manual.topics());
        kafka.grant(manual.leastRights());
        kafka.setPassword(User.GATEWAY.name(), "another");
        try (TestCluster cluster = clusterFor(manual)) {
            ServerProcess gateway = kafka.logIn(cluster, User.GATEWAY).service("gateway");
            try {
                awaitRefusal(gateway, "cannot log in to Kafka: Authentication failed");
            } finally {
                kafka.setPassword(User.GATEWAY.name(), ManagedKafka.password(User.GATEWAY));
            }
            assertThat(gateway.awaitReady().client().submit("/v1/solve", Samples.PUZZLE))
                    .isNotEmpty();
            assertThat(gateway.log()).doesNotContain("-password");
        }
    }
}
