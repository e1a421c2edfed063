package dev.ninefold.gateway.journal;

import dev.ninefold.messaging.protocol.JobFact;
import java.util.concurrent.ThreadLocalRandom;

/** The key of a fact, {@code JOB/suffix}. Compaction keeps the latest fact of each key. */
public record JournalKey(String job, String suffix) {
    static final String UPLOAD = "upload";
    static final String ACCEPTED = "accepted";
    static final String PROGRESS = "progress";
    static final String ERASED = "erased";
    static final String CALLBACK = "callback";
    static final String REPLIES = "replies";
    static final String ANNOUNCED = "announced";

    public static JournalKey of(String job, JobFact fact) {
        return new JournalKey(
                job,
                switch (fact) {
                    case JobFact.Uploading _ -> UPLOAD;
                    case JobFact.Accepted _ -> ACCEPTED;
                    case JobFact.Advanced _ -> PROGRESS;
                    // A cancellation may race with the job's own end, and the later must not replace the first.
                    case JobFact.Ended _ ->
                        "end-" + Integer.toHexString(ThreadLocalRandom.current().nextInt());
                    case JobFact.Erased _ -> ERASED;
                    case JobFact.Migrated _ -> "migrated";
                    case JobFact.Callback _ -> CALLBACK;
                    case JobFact.Replies _ -> REPLIES;
                    case JobFact.Announced _ -> ANNOUNCED;
                    case JobFact.Traced _ -> "traced";
                });
    }

    static JournalKey parse(String key) {
        int slash = key.indexOf('/');
        return new JournalKey(key.substring(0, Math.max(0, slash)), key.substring(slash + 1));
    }

    @Override
    public String toString() {
        return job + "/" + suffix;
    }
}
