package dev.ninefold.cli.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.packed.Packing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Downloads from a server that behaves as a proxy does over hours. */
class RemoteRunnerTest {
    private final AtomicInteger calls = new AtomicInteger();

    private static String download(HttpHandler proxy) throws IOException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0, "/", proxy);
        server.start();
        try {
            URI address = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ResultWriter writer = Output.of(Format.LINE).open(Report.SOLUTION, out);
            new RemoteRunner(new GatewayClient(List.of(address), ""), Duration.ZERO).download("1", writer);
            writer.finish();
            return out.toString(StandardCharsets.UTF_8);
        } finally {
            server.stop(0);
        }
    }

    /** Cuts the first hundred replies before their first record. */
    private HttpHandler cutting(String state) {
        return exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().add("Content-Type", Packing.MEDIA_TYPE);
                exchange.getResponseHeaders().add("Ninefold-Job-State", state);
                exchange.getResponseHeaders().add("Connection", "close");
                exchange.sendResponseHeaders(200, 0);
                if (calls.incrementAndGet() > 100) {
                    PackedWriter packed = new PackedWriter(exchange.getResponseBody());
                    packed.write(Result.invalid(Entry.of(1, Grid.empty(Layout.classic())), "at last"));
                    packed.finish();
                }
            }
        };
    }

    @Test
    void waitsForARunningJobHoweverOftenTheWaitIsCut() throws IOException {
        assertThat(download(cutting("running"))).contains("at last").hasLineCount(1);
    }

    @Test
    void givesUpOnResultsThatAreThereAndNeverArrive() {
        assertThatThrownBy(() -> download(cutting("done"))).hasMessageContaining("ninefold jobs results 1");
    }

    @ParameterizedTest
    @CsvSource({"502, cannot reach the gateway (502)", "504, gave up waiting for the gateway (504)"})
    void saysWhatAProxyKeptAnswering(int status, String words) {
        assertThatThrownBy(() -> download(exchange -> {
                    try (exchange) {
                        exchange.sendResponseHeaders(status, -1);
                    }
                }))
                .hasMessageContaining(words);
    }
}
