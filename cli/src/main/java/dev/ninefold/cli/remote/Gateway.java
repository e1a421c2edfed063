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

/** Calls a gateway, and words its failures. */
public final class Gateway {
    /** The gateway understood and said no, so that trying again would not help. */
    static final class RefusedException extends IOException {
        private static final long serialVersionUID = 1;

        RefusedException(String message) {
            super(message);
        }
    }

    private static final int CONNECT_MILLIS = 10_000;

    private final URI address;
    private final String key;

    /** @param key empty if there is none */
    public Gateway(URI address, String key) {
        this.address = address;
        this.key = key;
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
        HttpURLConnection call = prepare(method, path, "application/json");
        connect(call);
        try (InputStream body = body(call)) {
            return new ObjectMapper().readTree(body);
        } catch (JacksonException e) {
            throw stranger();
        }
    }

    HttpURLConnection prepare(String method, String path, String accept) throws IOException {
        HttpURLConnection call =
                (HttpURLConnection) address.resolve(path).toURL().openConnection();
        call.setRequestMethod(method);
        call.setConnectTimeout(CONNECT_MILLIS);
        call.setInstanceFollowRedirects(false);
        call.setRequestProperty("Accept", accept);
        if (!key.isBlank()) {
            call.setRequestProperty("Authorization", "Bearer " + key.strip());
        }
        return call;
    }

    void connect(HttpURLConnection call) throws IOException {
        try {
            call.connect();
        } catch (IOException e) {
            String cause = e instanceof UnknownHostException ? "no such host" : e.getMessage();
            throw new IOException("cannot reach the server at " + address + " (" + cause + ")", e);
        }
    }

    /** The body of a successful reply. */
    InputStream body(HttpURLConnection call) throws IOException {
        int status;
        try {
            status = call.getResponseCode();
        } catch (HttpRetryException e) {
            status = e.responseCode();
        } catch (IOException e) {
            throw lost(e);
        }
        if (status == HttpURLConnection.HTTP_OK) {
            if (!String.valueOf(call.getContentType()).startsWith("application/")) {
                throw stranger();
            }
            return call.getInputStream();
        }
        String reason = status == HttpURLConnection.HTTP_UNAUTHORIZED
                ? "the server needs a valid key in NINEFOLD_API_KEY"
                : problem(call, status);
        throw status >= HttpURLConnection.HTTP_BAD_GATEWAY ? new IOException(reason) : new RefusedException(reason);
    }

    IOException lost(Exception cause) {
        return new IOException("lost the connection to the server at " + address, cause);
    }

    private String problem(HttpURLConnection call, int status) throws IOException {
        try (InputStream body = call.getErrorStream()) {
            if (body != null && String.valueOf(call.getContentType()).startsWith("application/problem+json")) {
                return new ObjectMapper().readTree(body).path("detail").asText();
            }
            return "the server at " + address + " answered with status " + status;
        }
    }

    private IOException stranger() {
        return new RefusedException("the server at " + address + " does not answer as a Ninefold gateway does");
    }
}
