package dev.ninefold.messaging.protocol;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * The key and headers of a message of the requests topic, which its replies repeat. They may hold any bytes, so each
 * byte is one character here, as in ISO 8859-1.
 *
 * @param request the message's id, which is the same each time that it is read
 * @param partition of the requests topic
 */
public record ReturnAddress(String request, int partition, Optional<String> key, List<Header> headers) {
    /** One header. */
    public record Header(String name, Optional<String> value) {}

    /** The bytes of the key and the headers. */
    public int size() {
        int size = key.orElse("").length();
        for (Header header : headers) {
            // An empty header takes room too.
            size += header.name().getBytes(StandardCharsets.UTF_8).length
                    + header.value().orElse("").length()
                    + Long.BYTES;
        }
        return size;
    }
}
