package dev.ninefold.benchmarks.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;

/** Calls one server's HTTP API, with the same headers each time. */
public record HttpApiClient(String url, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();

    public HttpApiClient(String url) {
        this(url, Map.of());
    }

    public HttpApiClient with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new HttpApiClient(url, more);
    }

    public <T> HttpResponse<T> send(
            String method, String path, HttpRequest.BodyPublisher body, HttpResponse.BodyHandler<T> reply)
            throws IOException, InterruptedException {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + path)).timeout(Await.LIMIT);
        headers.forEach(request::header);
        return HTTP.send(request.method(method, body).build(), reply);
    }

    public HttpResponse<String> call(String method, String path) throws IOException, InterruptedException {
        return send(method, path, HttpRequest.BodyPublishers.noBody(), HttpResponse.BodyHandlers.ofString());
    }

    public HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return call("GET", path);
    }

    /** Returns as soon as the reply has begun. */
    public HttpResponse<InputStream> open(String path) throws IOException, InterruptedException {
        return send("GET", path, HttpRequest.BodyPublishers.noBody(), HttpResponse.BodyHandlers.ofInputStream());
    }

    public HttpResponse<String> post(String path, String body) throws IOException, InterruptedException {
        return send("POST", path, HttpRequest.BodyPublishers.ofString(body), HttpResponse.BodyHandlers.ofString());
    }

    /** Submits a job without waiting for it, and returns its id. */
    public String submit(String path, HttpRequest.BodyPublisher body) throws IOException, InterruptedException {
        HttpResponse<String> reply =
                with("Prefer", "respond-async").send("POST", path, body, HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() != HttpURLConnection.HTTP_ACCEPTED) {
            throw new IOException(path + " was refused: " + reply.body());
        }
        return json(reply).path("id").asText();
    }

    public String submit(String path, String body) throws IOException, InterruptedException {
        return submit(path, HttpRequest.BodyPublishers.ofString(body));
    }

    public JsonNode job(String id) throws IOException, InterruptedException {
        return json(get("/v1/jobs/" + id));
    }

    public JsonNode awaitEnd(String id) throws IOException, InterruptedException {
        Await.until("job " + id + " to end", () -> job(id).hasNonNull("finished"));
        return job(id);
    }

    /** The sum of the samples whose name and labels start so. */
    public double metric(String prefix) throws IOException, InterruptedException {
        return get("/q/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    public boolean isReady() throws InterruptedException {
        try {
            return get("/q/health/ready").statusCode() == HttpURLConnection.HTTP_OK;
        } catch (IOException notListening) {
            return false;
        }
    }

    public static JsonNode json(HttpResponse<String> reply) throws IOException {
        return JSON.readTree(reply.body());
    }
}
