package dev.ninefold.cli.remote;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/** Makes HTTP calls to a cluster's gateway, and turns their failures into messages for the user. */
public final class GatewayClient {
    /** The gateway understood and said no, so that trying again would not help. */
    static final class RefusedException extends IOException {
        private static final long serialVersionUID = 1;

        RefusedException(String message) {
            super(message);
        }
    }

    /** The gateway, or a proxy before it, cannot answer now but may later. */
    static final class BusyException extends IOException {
        private static final long serialVersionUID = 1;

        BusyException(String message) {
            super(message);
        }
    }

    /** The statuses that are worth another try: too many requests, and a server or proxy that is not available. */
    private static final Set<Integer> TRANSIENT_STATUSES = Set.of(429, 502, 503, 504);

    private static final int CONNECT_MILLIS = 10_000;
    private static final int UPLOAD_BLOCK = 1 << 16;

    /** A reply that is silent for this long may come from a gateway that has frozen. */
    private static final int READ_TIMEOUT_MILLIS = 120_000;

    private final List<URI> addresses;
    private final String key;
    private URI address;

    /** Takes the gateways of one cluster, any of which will do, and a key, which is empty if there is none. */
    public GatewayClient(List<URI> addresses, String key) {
        this.addresses = addresses;
        this.key = key;
        address = addresses.getFirst();
    }

    /** The path of a job. */
    public static String jobPath(String id) {
        return "v1/jobs/" + encode(id);
    }

    /** Makes text safe as part of a path or query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    public JsonNode json(String method, String path) throws IOException {
        try (InputStream body = body(connect(method, path, "application/json"))) {
            return new ObjectMapper().readTree(body);
        } catch (JacksonException e) {
            throw notAGateway();
        }
    }

    /** Connects to the first gateway that can be reached. A POST sends its body as it is written, of the same type. */
    HttpURLConnection connect(String method, String path, String type) throws IOException {
        for (int tried = 1; ; tried++) {
            HttpURLConnection call = prepare(method, path, type);
            try {
                call.connect();
                return call;
            } catch (IOException e) {
                if (tried == addresses.size()) {
                    String cause = e instanceof UnknownHostException ? "no such host" : e.getMessage();
                    throw new IOException("cannot reach the server at " + address + " (" + cause + ")", e);
                }
                useNextAddress();
            }
        }
    }

    void useNextAddress() {
        address = addresses.get((addresses.indexOf(address) + 1) % addresses.size());
    }

    private HttpURLConnection prepare(String method, String path, String type) throws IOException {
        HttpURLConnection call =
                (HttpURLConnection) address.resolve(path).toURL().openConnection();
        call.setRequestMethod(method);
        call.setConnectTimeout(CONNECT_MILLIS);
        call.setReadTimeout(READ_TIMEOUT_MILLIS);
        call.setInstanceFollowRedirects(false);
        call.setRequestProperty("Accept", type);
        if (!key.isBlank()) {
            call.setRequestProperty("Authorization", "Bearer " + key.strip());
        }
        if (method.equals("POST")) {
            call.setRequestProperty("Content-Type", type);
            // The server can then refuse before the upload. Otherwise the broken upload would hide its reason.
            call.setRequestProperty("Expect", "100-continue");
            call.setDoOutput(true);
            call.setChunkedStreamingMode(UPLOAD_BLOCK);
        }
        return call;
    }

    /** The body of a successful reply. */
    InputStream body(HttpURLConnection call) throws IOException {
        int status;
        try {
            status = call.getResponseCode();
        } catch (HttpRetryException e) {
            status = e.responseCode();
        } catch (IOException e) {
            throw connectionLost(e);
        }
        if (status == HttpURLConnection.HTTP_OK) {
            if (!String.valueOf(call.getContentType()).startsWith("application/")) {
                throw notAGateway();
            }
            return call.getInputStream();
        }
        String reason = status == HttpURLConnection.HTTP_UNAUTHORIZED
                ? "the server needs a valid key in NINEFOLD_API_KEY"
                : problem(call, status);
        throw TRANSIENT_STATUSES.contains(status) ? new BusyException(reason) : new RefusedException(reason);
    }

    IOException connectionLost(Exception cause) {
        return new IOException("lost the connection to the server at " + address, cause);
    }

    /** A proxy that refuses a body may hang up in the middle of it, and its answer can then not be read. */
    IOException uploadLost(Exception cause) {
        return new IOException(
                "lost the connection to the server at " + address
                        + " while sending; if a proxy stands before it, see that it takes bodies of this size",
                cause);
    }

    private String problem(HttpURLConnection call, int status) throws IOException {
        try (InputStream body = call.getErrorStream()) {
            if (body != null && String.valueOf(call.getContentType()).startsWith("application/problem+json")) {
                return new ObjectMapper().readTree(body).path("detail").asText();
            }
        }
        // The gateway's own refusals are all problem documents, so this one comes from a proxy.
        String proxy = "a proxy at " + address;
        return switch (status) {
            case HttpURLConnection.HTTP_ENTITY_TOO_LARGE ->
                proxy + " refuses a body this large (413); raise its limit, which in nginx is client_max_body_size";
            case HttpURLConnection.HTTP_BAD_GATEWAY, HttpURLConnection.HTTP_UNAVAILABLE ->
                proxy + " cannot reach the gateway (" + status + "); see that it is running";
            case HttpURLConnection.HTTP_GATEWAY_TIMEOUT ->
                proxy + " gave up waiting for the gateway (504); in nginx, raise proxy_read_timeout";
            default -> "the server at " + address + " answered with status " + status;
        };
    }

    private IOException notAGateway() {
        return new RefusedException("the server at " + address + " does not answer as a Ninefold gateway does");
    }
}
