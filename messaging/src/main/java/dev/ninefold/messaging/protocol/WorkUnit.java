package dev.ninefold.messaging.protocol;

import java.util.Comparator;

/** A chunk of a job or, if it was split, one of its parts. Both are numbered from 0, and sort as their results do. */
public record WorkUnit(int chunk, int part, int parts) implements Comparable<WorkUnit> {
    private static final Comparator<WorkUnit> ORDER = Comparator.comparingInt(WorkUnit::chunk)
            .thenComparingInt(WorkUnit::part)
            .thenComparingInt(WorkUnit::parts);

    public WorkUnit {
        if (chunk < 0 || part < 0 || part >= parts) {
            throw new IllegalArgumentException("there is no part " + part + " of " + parts + " in chunk " + chunk);
        }
    }

    public static WorkUnit whole(int chunk) {
        return new WorkUnit(chunk, 0, 1);
    }

    public boolean isPart() {
        return parts > 1;
    }

    @Override
    public int compareTo(WorkUnit other) {
        return ORDER.compare(this, other);
    }
}
