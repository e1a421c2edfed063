package dev.ninefold.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import dev.ninefold.benchmarks.rig.HttpApiClient;
import dev.ninefold.benchmarks.rig.Rig;
import dev.ninefold.benchmarks.rig.ServerProcess;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.Standalone;
import dev.ninefold.system.Unpacked;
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
        try (Rig rig = Unpacked.rig("packaged");
                KafkaContainer container = DockerClientFactory.instance().isDockerAvailable() ? container() : null) {
            if (container == null) {
                rig.brokers(1).getFirst().awaitReady();
            } else {
                container.start();
                rig.useKafka(container.getBootstrapServers());
            }
            List<ServerProcess> servers = new ArrayList<>();
            for (String application : List.of("gateway", "solver-service", "grader-service", "generator-service")) {
                servers.add(startJar(rig, application));
            }
            rig.awaitReady();
            HttpApiClient client = servers.getFirst().client();
            assertThat(client.post("/v1/solve?format=line", ApiFixtures.MIXED).body())
                    .isEqualTo(ApiFixtures.local(rig, ApiFixtures.MIXED, "solve"));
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
        assertOnlyOnItsOwnAddress(Standalone.SERVER.port());
        assertOnlyOnItsOwnAddress(Integer.parseInt(Standalone.RIG.kafka().split(":")[1]));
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

    private static ServerProcess startJar(Rig rig, String application) throws IOException {
        int port = Rig.freePort();
        ProcessBuilder java = new ProcessBuilder(Rig.THRIFTY.split(" "));
        java.command().addFirst(System.getProperty("java.home") + "/bin/java");
        java.command().addAll(List.of("-jar", Unpacked.HOME + "/lib/" + application + "/quarkus-run.jar"));
        java.environment().put("KAFKA_BOOTSTRAP_SERVERS", rig.kafka());
        java.environment().put("QUARKUS_HTTP_PORT", Integer.toString(port));
        java.environment().put("NINEFOLD_TOPICS_PARTITIONS", "2");
        return rig.start(application, port, java);
    }
}
