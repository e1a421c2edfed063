package dev.ninefold.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;

/**
 * Starts each application's jar with no launcher, on Apache's image if Docker answers and on the embedded broker if
 * not.
 */
class PackagedServicesIT {
    @Test
    void eachListensOnlyOnLoopbackAndTogetherTheyWork() throws Exception {
        try (TestCluster cluster = UnpackedArchive.newCluster("packaged");
                KafkaContainer container = DockerClientFactory.instance().isDockerAvailable() ? container() : null) {
            if (container == null) {
                cluster.brokers(1).getFirst().awaitReady();
            } else {
                container.start();
                cluster.useKafka(container.getBootstrapServers());
            }
            List<ServerProcess> servers = new ArrayList<>();
            for (String application : List.of("gateway", "solver-service", "grader-service", "generator-service")) {
                servers.add(startJar(cluster, application));
            }
            cluster.awaitReady();
            HttpApiClient client = servers.getFirst().client();
            assertThat(client.post("/v1/solve?format=line", ApiFixtures.MIXED).body())
                    .isEqualTo(ApiFixtures.local(cluster, ApiFixtures.MIXED, "solve"));
            assertThat(client.post("/v1/grade", client.post("/v1/generate", "").body())
                            .body())
                    .contains("\"rating\"");
            for (ServerProcess server : servers) {
                assertOnlyOnItsOwnAddress(server.port());
                server.terminate();
                assertThat(server.log()).doesNotContain("ERROR");
            }
        }
    }

    @Test
    void theStandaloneAndItsBrokerListenOnlyOnLoopback() throws IOException {
        assertOnlyOnItsOwnAddress(SharedStandalone.SERVER.port());
        assertOnlyOnItsOwnAddress(
                Integer.parseInt(SharedStandalone.CLUSTER.kafka().split(":")[1]));
    }

    /** A server on every interface would answer on this other loopback address too. */
    private static void assertOnlyOnItsOwnAddress(int port) throws IOException {
        try (Socket socket = new Socket()) {
            assertThatThrownBy(() -> socket.connect(new InetSocketAddress("127.0.0.2", port), 2000))
                    .isInstanceOfAny(ConnectException.class, SocketTimeoutException.class);
        }
    }

    private static KafkaContainer container() {
        PortBinding onLoopback = new PortBinding(Ports.Binding.bindIp("127.0.0.1"), ExposedPort.tcp(9092));
        return new KafkaContainer("apache/kafka:4.1.2")
                .withCreateContainerCmdModifier(create -> create.getHostConfig().withPortBindings(onLoopback));
    }

    private static ServerProcess startJar(TestCluster cluster, String application) throws IOException {
        int port = TestCluster.freePort();
        ProcessBuilder java = new ProcessBuilder(TestCluster.LIGHT_JVM_OPTIONS.split(" "));
        java.command().addFirst(System.getProperty("java.home") + "/bin/java");
        java.command().addAll(List.of("-jar", UnpackedArchive.HOME + "/lib/" + application + "/quarkus-run.jar"));
        java.environment().put("KAFKA_BOOTSTRAP_SERVERS", cluster.kafka());
        java.environment().put("QUARKUS_HTTP_PORT", Integer.toString(port));
        java.environment().put("NINEFOLD_TOPICS_PARTITIONS", "2");
        return cluster.start(application, port, java);
    }
}
