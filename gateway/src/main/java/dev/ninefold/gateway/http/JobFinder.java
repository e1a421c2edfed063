package dev.ninefold.gateway.http;

import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.upgrade.Release1Import;
import dev.ninefold.messaging.wire.JobSpec;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jboss.logging.MDC;
import org.jspecify.annotations.Nullable;

/** Finds the jobs that a caller may see. */
@Singleton
final class JobFinder {
    private final Journal journal;
    private final Release1Import oldJobs;

    JobFinder(Journal journal, Release1Import oldJobs) {
        this.journal = journal;
        this.oldJobs = oldJobs;
    }

    List<Job> newestFirst(String owner, @Nullable String after, long most) {
        oldJobs.requireDone();
        return journal.current()
                .newestFirst(owner, after, Instant.now())
                .limit(most)
                .toList();
    }

    /** Another key's job is answered exactly as one that does not exist. */
    Job find(String id, String owner) {
        oldJobs.requireDone();
        Job job = journal.find(id)
                .filter(found -> JobSpec.isOpenTo(found.status().spec().owner(), owner))
                .orElseThrow(() -> missing(id, owner));
        MDC.put("job", " job=" + id);
        return job;
    }

    private Problem missing(String id, String owner) {
        JobIndex index = journal.index();
        Instant now = Instant.now();
        if (index.wasErased(id, owner)) {
            return Problem.jobErased(id);
        }
        return index.hasExpired(id, owner, now) || index.isPastRetention(id, now)
                ? new Problem(Problem.GONE, "job " + id + " has expired")
                : new Problem(Problem.NOT_FOUND, "there is no job " + id);
    }
}
