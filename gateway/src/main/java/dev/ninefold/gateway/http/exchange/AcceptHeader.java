package dev.ninefold.gateway.http.exchange;

import dev.ninefold.formats.write.Format;
import io.vertx.ext.web.MIMEHeader;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An {@code Accept} header. As RFC 9110 has it, a type has the weight of the most specific range that covers it. */
public record AcceptHeader(List<MIMEHeader> bestFirst) {
    private static final Set<String> JSON_LINES = Set.of("application/jsonl", "application/jsonlines");
    private static final String ANYTHING = "*/*";

    /** The format that the client likes best, or {@code usual} where it does not mind. Empty if it takes none. */
    Optional<Format> choose(Format usual) {
        if (bestFirst.isEmpty()) {
            return Optional.of(usual);
        }
        return bestFirst.stream()
                .filter(range -> range.weight() > 0)
                .flatMap(range -> Stream.concat(
                                type(range).equals(ANYTHING)
                                        ? Stream.of(usual, Format.JSONL, Format.JSON)
                                        : Stream.empty(),
                                Stream.of(Format.values()))
                        .filter(format -> rangeOf(format).equals(Optional.of(range))))
                .findFirst();
    }

    /** Whether the header gives a format the weight 0, which is more than not naming it. */
    public boolean excludes(Format format) {
        return rangeOf(format).filter(range -> range.weight() == 0).isPresent();
    }

    private Optional<MIMEHeader> rangeOf(Format format) {
        String type = type(format);
        List<String> mostSpecificFirst = List.of(type, type.substring(0, type.indexOf('/')) + "/*", ANYTHING);
        return bestFirst.stream()
                .filter(range -> mostSpecificFirst.contains(type(range)))
                .min(Comparator.comparingInt(range -> mostSpecificFirst.indexOf(type(range))));
    }

    private static String type(MIMEHeader range) {
        String type = range.value().strip().toLowerCase(Locale.ROOT);
        return JSON_LINES.contains(type) ? type(Format.JSONL) : type;
    }

    /** The media type without its parameters. */
    public static String type(Format format) {
        return format.mediaType().split(";", 2)[0];
    }
}
