package dev.ninefold.gateway.http.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vertx.core.buffer.Buffer;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class GzipFramesTest {
    private static byte[] gunzip(Buffer bytes) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(bytes.getBytes())).readAllBytes();
    }

    @Test
    void everyPieceIsBytesOnTheWireAndOnlyTheLastMakesTheStreamWhole() throws IOException {
        GzipFrames frames = new GzipFrames();
        Buffer content = Buffer.buffer();
        Buffer wire = Buffer.buffer();
        for (int size : new int[] {0, 0, 1, 65_535, 0, 65_536, 200_000, 0}) {
            byte[] piece = new byte[size];
            new Random(size).nextBytes(piece);
            content.appendBytes(piece);
            Buffer framed = frames.next(Buffer.buffer(piece));
            assertThat(framed.length()).isGreaterThan(size);
            wire.appendBuffer(framed);
            assertThatThrownBy(() -> gunzip(wire)).isInstanceOf(EOFException.class);
        }
        wire.appendBuffer(frames.last(Buffer.buffer("end")));
        assertThat(gunzip(wire)).isEqualTo(content.appendString("end").getBytes());
    }
}
