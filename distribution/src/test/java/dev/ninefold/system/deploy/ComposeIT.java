package dev.ninefold.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.KubernetesManifests;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs the compose file's commands and environment as local processes, with only the addresses changed. */
class ComposeIT {
    private final int kafkaPort = TestCluster.freePort();
    private final int controllerPort = TestCluster.freePort();
    private JsonNode services;
    private TestCluster cluster;

    @BeforeEach
    void read() throws IOException {
        services = new YAMLMapper()
                .readTree(UnpackedArchive.CHECKOUT.resolve("docker-compose.yml").toFile())
                .path("services");
        cluster = UnpackedArchive.newCluster("compose");
    }

    @AfterEach
    void stop() {
        cluster.close();
    }

    private String localized(JsonNode text) {
        return text.asText()
                .replaceAll("0\\.0\\.0\\.0|kafka(?=:)", "127.0.0.1")
                .replace("9092", Integer.toString(kafkaPort))
                .replace("9093", Integer.toString(controllerPort))
                .replaceAll("\\$\\{\\w+:-}", "");
    }

    private ServerProcess startKafka() throws IOException {
        Map<String, String> settings = new HashMap<>();
        services.at("/kafka/environment")
                .forEachEntry((name, value) -> settings.put(
                        name.substring("KAFKA_".length())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '.'),
                        localized(value)));
        assertThat(services.at("/kafka/volumes/0").asText()).endsWith(":" + settings.remove("log.dirs"));
        return cluster.broker(kafkaPort, settings);
    }

    private ServerProcess start(String service) throws IOException {
        int port = TestCluster.freePort();
        ProcessBuilder command = cluster.command(services.path(service)
                .path("command")
                .valueStream()
                .map(word -> localized(word).replace("8080", Integer.toString(port)))
                .toList());
        services.path(service)
                .path("environment")
                .forEachEntry((name, value) -> command.environment().put(name, localized(value)));
        return cluster.start(service, port, command);
    }

    private static boolean isHealthy(ServerProcess server) throws IOException, InterruptedException {
        String check = UnpackedArchive.CHECKOUT.resolve("deploy/ready.sh").toString();
        return new ProcessBuilder(check, Integer.toString(server.port()))
                        .start()
                        .waitFor()
                == 0;
    }

    /** Without Kafka, a gateway must also stay in its Kubernetes Service, or no client would get the 503. */
    private static void assertRefusesButServes(HttpApiClient client) throws IOException, InterruptedException {
        HttpResponse<String> refusal = client.post("/v1/solve", Samples.PUZZLE);
        ApiFixtures.assertProblem(refusal, 503, "Kafka");
        assertThat(refusal.headers().firstValue("Retry-After")).isPresent();
        assertThat(client.isReady()).isFalse();
        assertThat(client.get("/q/health/live").statusCode()).isEqualTo(200);
        assertThat(client.get(KubernetesManifests.gatewayProbe()).statusCode()).isEqualTo(200);
    }

    @Test
    void everyFileNamesTheImageOfThisVersion() throws IOException {
        String version = System.getProperty("ninefold.version");
        assertThat(KubernetesManifests.resource("kustomization", "Kustomization")
                        .at("/images/0/newTag")
                        .asText())
                .isEqualTo(version);
        for (var file : Map.of("deploy/Dockerfile", "-t ", "docker-compose.yml", "image: ")
                .entrySet()) {
            assertThat(Files.readString(UnpackedArchive.CHECKOUT.resolve(file.getKey())))
                    .contains(file.getValue() + "ninefold:" + version);
        }
    }

    @Test
    void publishesOnlyTheGatewayAndOnlyOnLocalhost() {
        assertThat(services.findValues("ports")).hasToString("[[\"127.0.0.1:8080:8080\"]]");
    }

    @Test
    void everyJvmHasAMemoryLimit() {
        assertThat(services).isNotEmpty().allMatch(service -> service.has("mem_limit"));
    }

    @Test
    void jobsWaitForWorkersAndOutliveKafka() throws Exception {
        ServerProcess gateway = start("gateway").awaitLive();
        HttpApiClient client = gateway.client();
        assertRefusesButServes(client);
        ServerProcess kafka = startKafka();
        cluster.awaitReady();
        assertThat(isHealthy(gateway)).isTrue();
        assertThat(client.get(KubernetesManifests.gatewayProbe()).statusCode()).isEqualTo(200);
        String solving = client.submit("/v1/solve", ApiFixtures.MIXED);
        assertThat(client.job(solving).path("waiting").asText()).isEqualTo("no solver worker is running");

        kafka.kill();
        Await.until("the gateway to notice", () -> !isHealthy(gateway));
        assertRefusesButServes(client);

        // The workers start while Kafka is still away.
        kafka.restart();
        ServerProcess solver = start("solver-service");
        start("grader-service");
        start("generator-service");
        cluster.awaitReady();
        assertThat(isHealthy(solver)).isTrue();
        assertThat(client.get("/v1/jobs/" + solving + "/results?format=line").body())
                .isEqualTo(ApiFixtures.local(cluster, ApiFixtures.MIXED, "solve"));
        String made = client.post("/v1/generate?level=difficult&seed=1", "").body();
        assertThat(client.post("/v1/grade", made).body()).contains("\"level\":\"difficult\"");
    }
}
