package dev.ninefold.messaging.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.wire.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PieceOutputStreamTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, Wire.MAX_PAYLOAD, Wire.MAX_PAYLOAD + 1, 3 * Wire.MAX_PAYLOAD})
    void piecesFitARecordAndJoinToTheWhole(int length) throws IOException {
        byte[] whole = new byte[length];
        new Random(length).nextBytes(whole);
        List<Payload> pieces = new ArrayList<>();
        PieceOutputStream stream = new PieceOutputStream(pieces::add);
        stream.write(whole, 0, length / 3);
        stream.write(whole, length / 3, length - length / 3);
        pieces.add(stream.rest());
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (Payload piece : pieces) {
            assertThat(piece.open().transferTo(joined)).isLessThanOrEqualTo(Wire.MAX_PAYLOAD);
        }
        assertThat(joined.toByteArray()).isEqualTo(whole);
    }
}
