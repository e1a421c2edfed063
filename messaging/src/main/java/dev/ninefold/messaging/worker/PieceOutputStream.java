package dev.ninefold.messaging.worker;

import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.wire.Wire;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Cuts a stream into pieces that fit a Kafka record. */
final class PieceOutputStream extends OutputStream {
    private final Consumer<Payload> fullPieces;
    private final ByteArrayOutputStream piece = new ByteArrayOutputStream();

    PieceOutputStream(Consumer<Payload> fullPieces) {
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
    Payload rest() {
        Payload rest = new Payload(piece.toByteArray());
        piece.reset();
        return rest;
    }
}
