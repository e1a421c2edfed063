package dev.ninefold.messaging.worker;

import dev.ninefold.messaging.wire.Bytes;
import dev.ninefold.messaging.wire.Wire;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Cuts a stream into pieces that fit a Kafka record. */
final class PieceStream extends OutputStream {
    private final Consumer<Bytes> fullPieces;
    private final ByteArrayOutputStream piece = new ByteArrayOutputStream();

    PieceStream(Consumer<Bytes> fullPieces) {
        this.fullPieces = fullPieces;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        while (length > 0) {
            if (piece.size() == Wire.MAX_PAYLOAD) {
                fullPieces.accept(rest());
            }
            int taken = Math.min(length, Wire.MAX_PAYLOAD - piece.size());
            piece.write(bytes, offset, taken);
            offset += taken;
            length -= taken;
        }
    }

    /** Takes what has not gone into a full piece. */
    Bytes rest() {
        Bytes rest = new Bytes(piece.toByteArray());
        piece.reset();
        return rest;
    }
}
