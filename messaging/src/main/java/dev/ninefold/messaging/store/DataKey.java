package dev.ninefold.messaging.store;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the key of a record of the data topic says. No two records have the same key, since compaction would keep only
 * the later, while an index may point at either.
 *
 * @param chunk the one that the record belongs to, or {@link #NO_CHUNK}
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

    /** A key that no record has had. */
    public String newUniqueKey() {
        return job + "/" + chunk + "/"
                + Long.toHexString(ThreadLocalRandom.current().nextLong());
    }
}
