package dev.ninefold.formats.write;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The output formats. */
public enum Format {
    LINE("text/plain; charset=utf-8", "txt", "sdm"),
    JSONL("application/x-ndjson", "jsonl", "ndjson"),
    PRETTY("text/plain; charset=utf-8");

    private final String mediaType;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    Format(String mediaType, String... extensions) {
        this.mediaType = mediaType;
        this.extensions = List.of(extensions);
    }

    /** The format that a file's extension asks for. */
    public static Optional<Format> ofFileName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.extensions.stream().anyMatch(extension -> lower.endsWith("." + extension)))
                .findFirst();
    }

    /** The value of {@code Content-Type}. */
    public String mediaType() {
        return mediaType;
    }

    /** The name used in flags. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
