package dev.ninefold.gateway.journal;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Makes job ids: 12 hex digits of time, then 80 random bits. The time makes ids sort by age, and tells an expired job
 * from one that never existed, even after the index has forgotten it. The random bits must stay unguessable, since an id
 * is all that it takes to read a job from the requests topic.
 */
public final class JobIds {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Pattern FORMAT = Pattern.compile("[0-9a-f]{32}");
    private static final int TIME_DIGITS = 12;

    private JobIds() {}

    public static String next(Instant now) {
        byte[] random = new byte[10];
        RANDOM.nextBytes(random);
        return HexFormat.of().toHexDigits(now.toEpochMilli(), TIME_DIGITS)
                + HexFormat.of().formatHex(random);
    }

    /** When an id was made; empty if it is not an id. */
    static Optional<Instant> time(String id) {
        return FORMAT.matcher(id).matches()
                ? Optional.of(Instant.ofEpochMilli(HexFormat.fromHexDigitsToLong(id, 0, TIME_DIGITS)))
                : Optional.empty();
    }
}
