package dev.ninefold.system.topics;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server on loopback that keeps what is posted to it. */
final class WebhookReceiver implements AutoCloseable {
    record Call(String path, Headers headers, byte[] body, int answer) {}

    final List<Call> calls = new CopyOnWriteArrayList<>();

    /** The status to answer with. A redirect leads to {@code /elsewhere}. */
    volatile int answer = 200;

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    WebhookReceiver() throws IOException {
        server.createContext("/", exchange -> {
            try (exchange) {
                Call call = new Call(
                        exchange.getRequestURI().toString(),
                        exchange.getRequestHeaders(),
                        exchange.getRequestBody().readAllBytes(),
                        answer);
                calls.add(call);
                exchange.getResponseHeaders().add("Location", "/elsewhere");
                exchange.sendResponseHeaders(call.answer(), -1);
            }
        });
        server.start();
    }

    String address() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
