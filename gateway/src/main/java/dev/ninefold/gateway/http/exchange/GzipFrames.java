package dev.ninefold.gateway.http.exchange;

import io.vertx.core.buffer.Buffer;
import java.util.zip.CRC32;

/**
 * Wraps a reply in gzip (RFC 1952) without compressing it. That allows empty blocks as a heartbeat: a proxy sees
 * traffic, and the client sees no content, whatever the format inside. The JDK's deflater will not write two empty
 * blocks in a row.
 */
final class GzipFrames {
    private static final byte[] HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff};
    private static final int LARGEST_BLOCK = 0xffff;

    private final CRC32 checksum = new CRC32();
    private int length;
    private boolean begun;

    /** The next bytes as stored blocks (RFC 1951, 3.2.4), of which there is one even for no bytes. */
    Buffer next(Buffer content) {
        byte[] bytes = content.getBytes();
        Buffer out = Buffer.buffer(bytes.length + 32);
        if (!begun) {
            out.appendBytes(HEADER);
            begun = true;
        }
        int done = 0;
        do {
            int size = Math.min(LARGEST_BLOCK, bytes.length - done);
            openBlock(out, size, false).appendBytes(bytes, done, size);
            done += size;
        } while (done < bytes.length);
        checksum.update(bytes);
        length += bytes.length;
        return out;
    }

    /** The last bytes, and the trailer without which the stream is not whole. */
    Buffer last(Buffer content) {
        return openBlock(next(content), 0, true)
                .appendIntLE((int) checksum.getValue())
                .appendIntLE(length);
    }

    private static Buffer openBlock(Buffer out, int size, boolean last) {
        return out.appendByte((byte) (last ? 1 : 0)).appendShortLE((short) size).appendShortLE((short) ~size);
    }
}
