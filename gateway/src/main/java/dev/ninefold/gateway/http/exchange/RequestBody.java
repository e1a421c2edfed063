package dev.ninefold.gateway.http.exchange;

import dev.ninefold.formats.read.UnreadableInputException;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.gateway.limits.LimitSettings;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.submit.Submission;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.packed.PackedReader;
import dev.ninefold.jobs.packed.Packing;
import io.quarkus.vertx.http.runtime.VertxInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import org.apache.commons.io.input.ProxyInputStream;

/** The body of a POST, read once as a stream. A connection that closes early is an error here, never an end. */
public final class RequestBody implements Submission.Body {
    private static final long READ_TIMEOUT_MILLIS = 300_000;

    private final HttpExchange exchange;
    private final Request request;
    private final LimitSettings limits;
    private final boolean digested;
    private final MessageDigest digest;
    private final InputStream bytes;
    private final long declared;
    private long received;

    /** Takes the request as the client sent it, before any default is chosen, so that a retry has the same digest. */
    public RequestBody(HttpExchange exchange, Request request, LimitSettings limits, boolean digested) {
        this.exchange = exchange;
        this.request = request;
        this.limits = limits;
        this.digested = digested;
        String encoding = exchange.header("Content-Encoding").toLowerCase(Locale.ROOT);
        // The reader knows gzip by its first bytes.
        if (!List.of("", "identity", "gzip", "x-gzip").contains(encoding)) {
            throw new HttpProblem(HttpProblem.UNSUPPORTED_MEDIA_TYPE, "the only Content-Encoding taken is gzip");
        }
        if (exchange.header("Content-Type").toLowerCase(Locale.ROOT).startsWith("multipart/")) {
            throw new HttpProblem(
                    HttpProblem.UNSUPPORTED_MEDIA_TYPE,
                    "a multipart form is not read; send the file itself as the body, as curl --data-binary @FILE does");
        }
        String length = exchange.header("Content-Length");
        declared = length.isEmpty() ? 0 : Long.parseLong(length);
        requireWithinLimit(declared);
        digest = Digests.begin(
                request.operation().toString(), request.options().texts().toString());
        InputStream counted = new ProxyInputStream(new VertxInputStream(exchange.context(), READ_TIMEOUT_MILLIS)) {
            @Override
            protected void afterRead(int count) {
                received += Math.max(0, count);
                requireWithinLimit(received);
            }

            // The reader ends a grid early when input pauses, for someone who is typing. An upload's pauses must not do
            // that.
            @Override
            public int available() {
                return 1;
            }

            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw new ReplyStream.ClientGoneException();
            }
        };
        bytes = digested ? new DigestInputStream(counted, digest) : counted;
    }

    /** A whole body of UTF-8 text, for a route that reads no puzzles. */
    public static String shortText(HttpExchange exchange, int mostBytes) throws IOException {
        if (!List.of("", "identity")
                .contains(exchange.header("Content-Encoding").toLowerCase(Locale.ROOT))) {
            throw new HttpProblem(HttpProblem.UNSUPPORTED_MEDIA_TYPE, "this route takes no Content-Encoding");
        }
        byte[] text;
        try {
            text = new VertxInputStream(exchange.context(), READ_TIMEOUT_MILLIS).readNBytes(mostBytes + 1);
        } catch (IOException e) {
            throw new ReplyStream.ClientGoneException();
        }
        if (text.length > mostBytes) {
            throw new HttpProblem(HttpProblem.TOO_LARGE, "the body of this route may have " + mostBytes + " bytes");
        }
        return new String(text, StandardCharsets.UTF_8);
    }

    private void requireWithinLimit(long length) {
        if (length > limits.bodyBytes()) {
            throw new HttpProblem(
                    HttpProblem.TOO_LARGE,
                    "a body may have " + limits.bodyBytes() + " bytes (ninefold.limits.body-bytes)");
        }
    }

    @Override
    public void forEachEntry(Consumer<Entry> consumer) throws IOException {
        try {
            if (exchange.header("Content-Type").equals(Packing.MEDIA_TYPE)) {
                new PackedReader(bytes).readEntries(consumer);
            } else {
                InputOptions.reader(request.options(), consumer)
                        .read(bytes, InputOptions.encoding(request.options()), null);
            }
        } catch (UnreadableInputException e) {
            throw new HttpProblem(HttpProblem.UNPROCESSABLE, String.valueOf(e.getMessage()));
        } catch (ZipException | EOFException e) {
            throw new HttpProblem(HttpProblem.BAD_REQUEST, "the body is damaged or cut short");
        }
        drain();
    }

    @Override
    public double fractionRead() {
        return received < declared ? (double) received / declared : 1;
    }

    /** Reads to the end, which also proves that the client sent all that it meant to. */
    private void drain() throws IOException {
        bytes.transferTo(OutputStream.nullOutputStream());
    }

    @Override
    public String finish() throws IOException {
        drain();
        return digested ? Digests.finish(digest) : "";
    }
}
