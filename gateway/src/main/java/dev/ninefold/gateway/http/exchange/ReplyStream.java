package dev.ninefold.gateway.http.exchange;

import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.problem.HttpProblem;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The body of a reply. Nothing is sent until a block is full or a flush comes, so an early failure can still be a
 * proper error, and a short reply goes in one piece. One block at most is under way, so a slow reader slows the writer.
 */
public final class ReplyStream extends OutputStream {
    /** The client has hung up, or has stopped reading. */
    public static final class ClientGoneException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private static final int BLOCK = 1 << 16;
    private static final long WRITE_TIMEOUT_MINUTES = 10;

    private final HttpServerResponse response;
    private final boolean hasChunks;
    private final @Nullable GzipFrames gzip;
    private Buffer block = Buffer.buffer();
    private Future<Void> lastWrite = Future.succeededFuture();
    private long lastSent = System.nanoTime();
    private boolean ending;

    public ReplyStream(HttpExchange exchange) {
        this(exchange, false);
    }

    /** With {@code gzipped}, a reply that does not go in one piece is wrapped in {@link GzipFrames}. */
    public ReplyStream(HttpExchange exchange, boolean gzipped) {
        response = exchange.response();
        hasChunks = exchange.context().request().version() != HttpVersion.HTTP_1_0;
        gzip = gzipped && hasChunks ? new GzipFrames() : null;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; done += BLOCK) {
            if (block.length() >= BLOCK / 2) {
                send();
            }
            block.appendBytes(bytes, offset + done, Math.min(BLOCK, length - done));
        }
    }

    @Override
    public void flush() throws IOException {
        if (!ending) {
            send();
        }
    }

    public boolean isSilentFor(Duration time) {
        return System.nanoTime() - lastSent >= time.toNanos();
    }

    /**
     * Sends a heartbeat, so that a proxy keeps the reply open: an empty gzip block, or else {@code filler} if it is not
     * empty.
     */
    public void sendFiller(String filler) throws IOException {
        if (gzip != null) {
            awaitLastBlock();
            sendBlock();
        } else if (!filler.isEmpty()) {
            block.appendString(filler);
            send();
        }
    }

    private void send() throws IOException {
        awaitLastBlock();
        if (!response.headWritten() || block.length() > 0) {
            sendBlock();
        }
    }

    private void sendBlock() {
        if (!response.headWritten()) {
            if (!hasChunks) {
                throw new HttpProblem(
                        HttpProblem.VERSION_NOT_SUPPORTED,
                        "in HTTP/1.0 a stream that breaks looks whole; use HTTP/1.1, in any proxy on the way too");
            }
            // nginx would otherwise hold the reply back until its buffer is full.
            response.setChunked(true).putHeader("X-Accel-Buffering", "no");
            if (gzip != null) {
                response.putHeader(HttpHeaders.CONTENT_ENCODING, "gzip");
            }
        }
        lastWrite = response.write(gzip == null ? block : gzip.next(block));
        lastSent = System.nanoTime();
        // A stream of full blocks is spared the copies of a growing buffer.
        block = Buffer.buffer(block.length());
    }

    /** Completes the reply. Without this call, the client sees a broken one. */
    public void end() throws IOException {
        awaitLastBlock();
        response.end(gzip != null && response.headWritten() ? gzip.last(block) : block);
    }

    /** Finishes a writer and the reply together, so that a short reply goes in one piece with its length. */
    public void endWith(ResultWriter writer) throws IOException {
        ending = true;
        writer.finish();
        end();
    }

    private void awaitLastBlock() throws IOException {
        try {
            lastWrite.toCompletionStage().toCompletableFuture().get(WRITE_TIMEOUT_MINUTES, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException | TimeoutException e) {
            throw new ClientGoneException();
        }
        requireClient();
    }

    /** Throws if the client has hung up. */
    public void requireClient() throws ClientGoneException {
        if (response.closed()) {
            throw new ClientGoneException();
        }
    }
}
