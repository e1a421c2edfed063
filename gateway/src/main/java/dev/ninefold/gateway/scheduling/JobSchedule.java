package dev.ninefold.gateway.scheduling;

import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.WorkUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Tracks which units of one job are waiting, assigned or done, and puts their results in order. */
public final class JobSchedule {
    /** How a job is to end. */
    public record End(JobFact.Ending ending, String error) {}

    private final String id;
    private JobSpec spec;
    private int chunks;
    private boolean accepted;
    private JobProgress progress;
    private @Nullable End end;

    /** The next whole chunk that has never been assigned, and the next such part of each split chunk. */
    private final NavigableSet<WorkUnit> frontier = new TreeSet<>();

    private final NavigableSet<WorkUnit> returned = new TreeSet<>();
    private final NavigableMap<WorkUnit, Receipt.Done> outOfOrder = new TreeMap<>();
    private final Map<Integer, Integer> partsByChunk = new HashMap<>();
    private final Map<WorkUnit, Integer> deaths = new HashMap<>();
    private int lastChunk = Integer.MAX_VALUE;
    private long outOfOrderBytes;

    /** The outstanding tickets, by unit. A unit has two while it is duplicated on a second worker. */
    final Map<WorkUnit, List<Assignment>> assigned = new HashMap<>();

    final JobTimeUsage time = new JobTimeUsage();

    /** Resumes from the progress that the journal holds. */
    public JobSchedule(String id, JobSpec spec, JobProgress progress) {
        this.id = id;
        this.spec = spec;
        this.progress = progress;
        chunks = spec.chunks();
        frontier.add(WorkUnit.whole(progress.nextChunk()));
        progress.partialCount().ifPresent(count -> {
            partsByChunk.put(progress.nextChunk(), count.parts());
            frontier.add(new WorkUnit(progress.nextChunk(), count.part() + 1, count.parts()));
        });
    }

    public String id() {
        return id;
    }

    public JobSpec spec() {
        return spec;
    }

    /** Called when the upload has grown or, if it is accepted, ended. */
    public void update(JobSpec larger, boolean isAccepted) {
        spec = larger;
        chunks = larger.chunks();
        accepted = isAccepted;
    }

    /** Empty while the job must go on. */
    public Optional<End> end() {
        if (end == null && accepted && progress.nextChunk() >= chunks) {
            end = new End(JobFact.Ending.DONE, "");
        }
        return Optional.ofNullable(end);
    }

    public void fail(String reason) {
        end = end == null ? new End(JobFact.Ending.FAILED, reason) : end;
    }

    /** The results that are in order, and the amount of work beyond them. */
    public JobProgress progress() {
        int extraParts = 0;
        for (int parts : partsByChunk.values()) {
            extraParts += parts - 1;
        }
        extraParts -= progress.partialCount().map(count -> count.part() + 1).orElse(0);
        long bytes = outOfOrderBytes;
        for (List<Assignment> assignments : assigned.values()) {
            bytes += assignments.isEmpty() ? 0 : assignments.getFirst().bytes;
        }
        return progress.with(new JobProgress.OutOfOrder(outOfOrder.size(), extraParts, bytes));
    }

    /** Takes the index of the same results, after some of it has been moved into pages. */
    public void reindex(ChunkIndex sameResults) {
        progress = progress.with(sameResults);
    }

    /** Whether a unit's results are still missing. */
    boolean wants(WorkUnit unit) {
        if (end != null
                || unit.chunk() < progress.nextChunk()
                || unit.chunk() > lastChunk
                || outOfOrder.containsKey(unit)) {
            return false;
        } else if (!unit.isPart()) {
            return !partsByChunk.containsKey(unit.chunk());
        }
        return unit.compareTo(nextInOrder()) >= 0;
    }

    private WorkUnit nextInOrder() {
        int chunk = progress.nextChunk();
        int part = progress.partialCount().map(count -> count.part() + 1).orElse(0);
        return new WorkUnit(chunk, part, partsByChunk.getOrDefault(chunk, 1));
    }

    /**
     * The earliest unit that is still needed and not assigned. Once {@code maxOutOfOrder} finished units wait for
     * earlier ones, only those earlier ones are returned. That bounds the memory of a job whose first chunk is slow.
     */
    Optional<WorkUnit> next(int maxOutOfOrder) {
        if (end != null) {
            return Optional.empty();
        }
        returned.removeIf(unit -> !needsAssignment(unit));
        while (hasNewUnit() && !needsAssignment(frontier.getFirst())) {
            WorkUnit passed = frontier.removeFirst();
            if (!passed.isPart()) {
                frontier.add(WorkUnit.whole(passed.chunk() + 1));
            } else if (passed.part() + 1 < passed.parts()) {
                frontier.add(new WorkUnit(passed.chunk(), passed.part() + 1, passed.parts()));
            }
        }
        if (!returned.isEmpty()) {
            return Optional.of(returned.getFirst());
        }
        return Optional.of(frontier.getFirst())
                .filter(unit -> hasNewUnit()
                        && (outOfOrder.size() < maxOutOfOrder || unit.compareTo(outOfOrder.lastKey()) < 0));
    }

    private boolean hasNewUnit() {
        return frontier.getFirst().chunk() < chunks && frontier.getFirst().chunk() <= lastChunk;
    }

    private boolean needsAssignment(WorkUnit unit) {
        return wants(unit) && !assigned.containsKey(unit) && unit.chunk() < chunks;
    }

    /** Queues a unit to be assigned again, unless it is done by then. */
    void requeue(WorkUnit unit) {
        returned.add(unit);
    }

    public int deaths(WorkUnit unit) {
        return deaths.getOrDefault(unit, 0);
    }

    void noteDeaths(WorkUnit unit, int count) {
        if (count > 0 && wants(unit)) {
            deaths.merge(unit, count, Math::max);
        }
    }

    void split(int chunk, int parts) {
        if (parts > 1 && chunk >= progress.nextChunk() && partsByChunk.putIfAbsent(chunk, parts) == null) {
            frontier.add(new WorkUnit(chunk, 0, parts));
        }
    }

    /**
     * Records the results of a unit. One that ran twice made the same bytes twice, so the second results are ignored.
     */
    void complete(WorkUnit unit, Receipt.Done done) {
        // The receipt that told of the split may have gone to an earlier dispatcher.
        split(unit.chunk(), unit.parts());
        if (!wants(unit)) {
            return;
        }
        deaths.remove(unit);
        outOfOrder.put(unit, done);
        outOfOrderBytes += done.bytes();
        if (!done.shortfall().isEmpty()) {
            lastChunk = unit.chunk();
        }
        while (end == null && outOfOrder.containsKey(nextInOrder())) {
            Receipt.Done next = Objects.requireNonNull(outOfOrder.remove(nextInOrder()));
            outOfOrderBytes -= next.bytes();
            progress = progress.plus(next);
            partsByChunk.remove(progress.nextChunk() - 1);
            if (!next.shortfall().isEmpty()) {
                end = new End(JobFact.Ending.FELL_SHORT, next.shortfall());
            }
        }
    }
}
