package dev.ninefold.gateway.http;

import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.limits.Problem;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The body of a reply. Nothing is sent until a block is full or a flush comes, so an early failure can still be a proper
 * error, and a short reply goes in one piece. One block at most is under way, so a slow reader slows the writer.
 */
final class ReplyStream extends OutputStream {
    /** The client has hung up, or has stopped reading. */
    static final class ClientGoneException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private static final int BLOCK = 1 << 16;
    private static final long PATIENCE_MINUTES = 10;

    private final HttpServerResponse response;
    private final boolean hasChunks;
    private Buffer block = Buffer.buffer();
    private Future<Void> underWay = Future.succeededFuture();
    private boolean ending;

    ReplyStream(Exchange exchange) {
        response = exchange.response();
        hasChunks = exchange.context().request().version() != HttpVersion.HTTP_1_0;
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

    private void send() throws IOException {
        awaitLastBlock();
        if (!response.headWritten()) {
            if (!hasChunks) {
                throw new Problem(
                        Problem.OLD_PROTOCOL,
                        "in HTTP/1.0 a stream that breaks looks whole; use HTTP/1.1, in any proxy on the way too");
            }
            response.setChunked(true);
        } else if (block.length() == 0) {
            return;
        }
        underWay = response.write(block);
        block = Buffer.buffer();
    }

    /** Completes the reply. Without this call, the client sees a broken one. */
    void end() throws IOException {
        awaitLastBlock();
        response.end(block);
    }

    /** Finishes a writer and the reply together, so that a short reply goes in one piece with its length. */
    void endWith(ResultWriter writer) throws IOException {
        ending = true;
        writer.finish();
        end();
    }

    private void awaitLastBlock() throws IOException {
        try {
            underWay.toCompletionStage().toCompletableFuture().get(PATIENCE_MINUTES, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException | TimeoutException e) {
            throw new ClientGoneException();
        }
        requireClient();
    }

    /** Throws if the client has hung up. */
    void requireClient() throws ClientGoneException {
        if (response.closed()) {
            throw new ClientGoneException();
        }
    }
}
