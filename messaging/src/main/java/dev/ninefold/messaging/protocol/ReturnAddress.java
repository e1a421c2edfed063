package dev.ninefold.messaging.protocol;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * What the replies to a message of the requests topic carry. Keys and headers may hold any bytes, so each byte is one
 * character here, as in ISO 8859-1.
 *
 * @param request names the message, however often it is read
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
