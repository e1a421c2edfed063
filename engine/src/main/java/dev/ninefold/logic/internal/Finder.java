package dev.ninefold.logic.internal;

/**
 * The search for one technique, or for a family that shares a turn. An instance serves one layout and one thread, and
 * may keep working memory.
 */
@FunctionalInterface
public interface Finder {
    /**
     * Describes steps to {@code out} until it asks for no more. The marks are only read. They may hold easier steps, or
     * have no solution.
     */
    void find(Marks marks, Findings out);
}
