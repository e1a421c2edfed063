package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.upgrade.Release1Importer;
import dev.ninefold.messaging.process.JobLogContext;
import dev.ninefold.messaging.protocol.JobSpec;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the jobs that a caller may see. */
@Singleton
final class JobFinder {
    private final Journal journal;
    private final Release1Importer importer;

    JobFinder(Journal journal, Release1Importer importer) {
        this.journal = journal;
        this.importer = importer;
    }

    List<Job> newestFirst(String owner, @Nullable String after, long most) {
        importer.requireDone();
        return journal.current()
                .newestFirst(owner, after, Instant.now())
                .limit(most)
                .toList();
    }

    /** Another owner's job gets the same answer as one that does not exist. */
    Job find(String id, String owner) {
        importer.requireDone();
        Job job = journal.find(id)
                .filter(found -> JobSpec.isReadableBy(found.snapshot().spec().owner(), owner))
                .orElseThrow(() -> missing(id, owner));
        JobLogContext.enter(id);
        return job;
    }

    /** A job to cancel or erase. No key owns one from the requests topic, so only a gateway without keys may. */
    Job findToChange(String id, String owner) {
        Job job = find(id, owner);
        if (!owner.isEmpty() && !owner.equals(job.snapshot().spec().owner())) {
            throw new HttpProblem(
                    HttpProblem.FORBIDDEN,
                    "job " + id + " came from the requests topic, so no API key may cancel or erase it");
        }
        return job;
    }

    private HttpProblem missing(String id, String owner) {
        JobIndex index = journal.index();
        Instant now = Instant.now();
        if (index.wasErased(id, owner)) {
            return HttpProblem.jobErased(id);
        }
        return index.hasExpired(id, owner, now) || index.isPastRetention(id, now)
                ? new HttpProblem(HttpProblem.GONE, "job " + id + " has expired")
                : new HttpProblem(HttpProblem.NOT_FOUND, "there is no job " + id);
    }
}
