package dev.ninefold.gateway.notify;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.gateway.flow.Backlog;
import dev.ninefold.gateway.flow.JobView;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.topics.PublicProducer;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.wire.JobFact;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Writes each job to the events topic when it has ended, under its id. */
@Singleton
final class EndEvent implements Notice {
    private static final int AT_ONCE = 64;

    private final Cluster cluster;
    private final Journal journal;
    private final Backlog backlog;
    private final PublicProducer producer;
    private final ObjectMapper json;

    EndEvent(Cluster cluster, Journal journal, Backlog backlog, PublicProducer producer, ObjectMapper json) {
        this.cluster = cluster;
        this.journal = journal;
        this.backlog = backlog;
        this.producer = producer;
        this.json = json;
    }

    @Override
    public boolean isOwed(Job job) {
        return job.owesEvent();
    }

    /** All events wait for the same thing, so after an outage they may as well queue. */
    @Override
    public ExecutorService newThreads() {
        return Executors.newFixedThreadPool(AT_ONCE, Thread.ofVirtual().factory());
    }

    @Override
    public void deliver(Job job) throws IOException, InterruptedException {
        cluster.requireUp();
        // An operator who withholds the topic wants no events, and has been warned if not.
        if (cluster.has(Topic.EVENTS)) {
            PublicProducer.await(producer.event(job.id(), json.writeValueAsBytes(JobView.of(job, backlog))));
        }
        journal.record(job.id(), new JobFact.Announced());
    }
}
