package dev.ninefold.messaging.store;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The key of a record in the data topic. A random suffix makes every key unique, since compaction keeps only the last
 * record of a key, while an index may point at any record.
 *
 * @param chunk the chunk that the record belongs to, or {@link #NO_CHUNK}
 */
public record DataKey(String job, int chunk) {
    /** For the pages of an index. */
    public static final int NO_CHUNK = -1;

    private static final Pattern FORMAT = Pattern.compile("(\\w+)/(-?\\d{1,9})/\\w+");

    /** Empty for a key that Ninefold did not write. */
    public static Optional<DataKey> parse(@Nullable String key) {
        Matcher parts = FORMAT.matcher(key == null ? "" : key);
        return parts.matches()
                ? Optional.of(new DataKey(parts.group(1), Integer.parseInt(parts.group(2))))
                : Optional.empty();
    }

    /** The text of the key, with a new random suffix. */
    public String newUniqueKey() {
        return job + "/" + chunk + "/"
                + Long.toHexString(ThreadLocalRandom.current().nextLong());
    }
}
