package dev.ninefold.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;

/** What the Kubernetes files have KEDA and the kubelet ask, so that tests can ask local processes the same. */
public final class KubernetesManifests {
    private KubernetesManifests() {}

    public static JsonNode resource(String file, String kind) throws IOException {
        try (var documents = new YAMLMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(UnpackedArchive.CHECKOUT
                        .resolve("deploy/kubernetes/" + file + ".yaml")
                        .toFile())) {
            return documents.readAll().stream()
                    .filter(document -> document.path("kind").asText().equals(kind))
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** The path that keeps a gateway in its Service. */
    public static String gatewayProbe() throws IOException {
        return resource("gateway", "Deployment")
                .at("/spec/template/spec/containers/0/readinessProbe/httpGet/path")
                .asText();
    }

    public static JsonNode trigger(String service) throws IOException {
        return resource(service, "ScaledObject").at("/spec/triggers/0/metadata");
    }

    /** As KEDA reads it: with no {@code Accept}, in the plain format, and an error if the sample is missing. */
    public static double backlog(HttpApiClient gateway, String service) throws IOException, InterruptedException {
        JsonNode trigger = trigger(service);
        HttpResponse<String> reply =
                gateway.get(URI.create(trigger.path("url").asText()).getPath());
        assertThat(reply.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/plain");
        String selector = trigger.path("valueLocation").asText() + " ";
        List<String> samples = reply.body()
                .lines()
                .map(line -> line.replace(",}", "}"))
                .filter(line -> line.startsWith(selector))
                .toList();
        assertThat(samples).hasSize(1);
        return Double.parseDouble(samples.getFirst().substring(selector.length()));
    }
}
