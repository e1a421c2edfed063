package dev.ninefold.logic.internal.search;

/**
 * Adds up the bytes of the tables that one call of a {@link Finder} needs, and of what the reasoner's caller keeps. It
 * counts what the position calls for, and not what happens to be allocated, so that a search stops at the same point
 * whatever was searched before it.
 */
public final class MemoryMeter {
    /** The bound on the tables of a search and on what is reserved, together. */
    public static final long MAX_BYTES = 22 << 20;

    /** Tables up to this size are kept for the next search. Larger ones take longer to fill than to allocate. */
    private static final long WORTH_KEEPING = 1 << 17;

    /** Ends a search that needs more than {@link #MAX_BYTES}. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The most that one table, which is filled again and again, has needed in this search. */
    public static final class Claim {
        private long search;
        private long bytes;
    }

    private long search;
    private long tables;
    private long reserved;
    private boolean exceeded;

    /** Counts something that is kept until the search ends. Call it before the allocation, which it may prevent. */
    public void add(long bytes) {
        tables += bytes;
        if (tables + reserved > MAX_BYTES) {
            exceeded = true;
            throw new Exceeded();
        }
    }

    /** Counts a table at this size, unless it has been larger in this search. */
    public void raise(Claim claim, long bytes) {
        long before = claim.search == search ? claim.bytes : 0;
        if (bytes > before) {
            claim.search = search;
            claim.bytes = bytes;
            add(bytes - before);
        }
    }

    /** Counts something that outlasts the search. */
    public void reserve(long bytes) {
        reserved += bytes;
        exceeded |= tables + reserved > MAX_BYTES;
    }

    public boolean isExceeded() {
        return exceeded;
    }

    /**
     * Stops counting the tables of a search, and returns whether they must go: they are large, or were left half made.
     */
    public boolean endSearch() {
        boolean mustGo = tables > WORTH_KEEPING || exceeded;
        search++;
        tables = 0;
        return mustGo;
    }

    /** Forgets what was reserved, and that the bound was passed. */
    void renew() {
        reserved = 0;
        exceeded = false;
    }
}
