package dev.ninefold.gateway.dispatch;

import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.scheduling.JobSchedule;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.store.ChunkIndexWriter;
import dev.ninefold.messaging.store.DataTopic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jboss.logging.Logger;

/** Writes the progress and the end of each job to the journal, and fails jobs that exceed their owner's disk quota. */
final class ProgressWriter {
    private static final Logger LOG = Logger.getLogger(ProgressWriter.class);

    /**
     * The pause between two progress facts of one job. It grows with the job's age, since each fact costs a disk sync.
     */
    private static final long MIN_PAUSE_MILLIS = 100;

    private static final long MAX_PAUSE_MILLIS = 500;
    private static final int AGE_PER_PAUSE = 50;

    private record Written(JobProgress progress, long first, long time, Future<?> acknowledgement) {}

    private record Ending(JobFact.Ended fact, Future<?> acknowledgement) {}

    private final Journal journal;
    private final DataTopic data;
    private final DiskQuota disk;
    private final Map<String, JobSchedule> changed = new LinkedHashMap<>();
    private final Map<String, Written> written = new HashMap<>();
    private final Map<String, Ending> endings = new HashMap<>();

    ProgressWriter(Journal journal, DataTopic data, DiskQuota disk) {
        this.journal = journal;
        this.data = data;
        this.disk = disk;
    }

    void noteChange(JobSchedule job) {
        changed.put(job.id(), job);
    }

    /** Whether a job's end is on its way to the journal. */
    boolean hasEnded(String id) {
        return endings.containsKey(id);
    }

    /** Called once the journal shows a job's end. */
    void forget(String id) {
        changed.remove(id);
        written.remove(id);
        endings.remove(id);
    }

    boolean isIdle() {
        return endings.isEmpty();
    }

    /** Writes the facts that are due for the jobs that have changed, and returns the jobs that have ended. */
    List<JobSchedule> write(Collection<JobSchedule> all, long now) {
        List<JobSchedule> ended = new ArrayList<>();
        endings.replaceAll((id, ending) -> hasFailed(ending.acknowledgement()) ? send(id, ending.fact()) : ending);
        try {
            for (JobSchedule job : List.copyOf(changed.values())) {
                JobProgress progress = job.progress();
                enforceDiskQuota(job, progress, all);
                Optional<JobSchedule.End> end = job.end();
                if (end.isPresent()) {
                    end(job, end.get());
                    ended.add(job);
                } else {
                    advance(job, progress, now);
                }
            }
            changed.clear();
        } catch (KafkaUnavailableException e) {
            LOG.debug("Progress is left for later", e);
            ended.forEach(job -> changed.remove(job.id()));
        }
        return ended;
    }

    private void enforceDiskQuota(JobSchedule job, JobProgress progress, Collection<JobSchedule> all) {
        String owner = job.spec().owner();
        long unrecorded = storedBytes(job, progress)
                - journal.index()
                        .entry(job.id())
                        .map(known -> known.snapshot().storedBytes())
                        .orElse(0L);
        if (unrecorded > 0 && unrecorded > disk.allowance(owner)) {
            // A job that has just been failed still counts against the quota until the journal shows its end.
            boolean roomIsComing = endings.entrySet().stream()
                    .filter(ending -> ending.getValue().fact().ending() == JobFact.Ending.FAILED)
                    .flatMap(ending -> journal.index().entry(ending.getKey()).stream())
                    .anyMatch(failed -> failed.snapshot().spec().owner().equals(owner));
            all.stream()
                    .filter(other -> !roomIsComing && other.spec().owner().equals(owner))
                    .max(Comparator.comparingLong(other -> storedBytes(other, other.progress())))
                    .ifPresent(largest -> largest.fail(disk.refusal()));
        }
    }

    private static long storedBytes(JobSchedule job, JobProgress progress) {
        return new JobSnapshot(job.spec(), progress, null).storedBytes();
    }

    private void advance(JobSchedule job, JobProgress progress, long now) {
        Written last = written.get(job.id());
        boolean due = last == null
                ? !progress.equals(JobProgress.NONE)
                : now - last.time() >= pause(now - last.first())
                        && last.acknowledgement().isDone()
                        && (hasFailed(last.acknowledgement()) || !progress.equals(last.progress()));
        if (due) {
            job.reindex(ChunkIndexWriter.fold(
                    progress.results(), data.of(job.id(), job.spec().partition())));
            JobProgress folded = job.progress();
            Future<?> sent =
                    journal.send(job.id(), new JobFact.Advanced(folded)).acknowledgement();
            written.put(job.id(), new Written(folded, last == null ? now : last.first(), now, sent));
        }
    }

    private static long pause(long age) {
        return Math.clamp(age / AGE_PER_PAUSE, MIN_PAUSE_MILLIS, MAX_PAUSE_MILLIS);
    }

    private void end(JobSchedule job, JobSchedule.End end) {
        endings.put(
                job.id(),
                send(job.id(), journal.ending(job.id(), job.spec(), end.ending(), end.error(), job.progress())));
        if (end.ending() == JobFact.Ending.FAILED) {
            LOG.warnf("Job %s failed: %s", job.id(), end.error());
        }
    }

    private Ending send(String id, JobFact.Ended fact) {
        return new Ending(fact, journal.send(id, fact).acknowledgement());
    }

    private static boolean hasFailed(Future<?> acknowledgement) {
        return acknowledgement.state() == Future.State.FAILED;
    }
}
