package dev.ninefold.gateway.notify;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.results.JobView;
import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.gateway.topics.replies.PublicTopicProducer;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.JobFact;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Writes each job to the events topic when it has ended, under its id. */
@Singleton
final class EndEventNotification implements Notification {
    private static final int THREADS = 64;

    private final KafkaConnection kafka;
    private final Journal journal;
    private final Backlog backlog;
    private final PublicTopicProducer producer;
    private final ObjectMapper json;

    EndEventNotification(
            KafkaConnection kafka, Journal journal, Backlog backlog, PublicTopicProducer producer, ObjectMapper json) {
        this.kafka = kafka;
        this.journal = journal;
        this.backlog = backlog;
        this.producer = producer;
        this.json = json;
    }

    @Override
    public boolean isOwed(Job job) {
        return job.owesEvent();
    }

    /** A bounded pool is enough: all events depend on the same topic, so none gains by overtaking another. */
    @Override
    public ExecutorService newThreads() {
        return Executors.newFixedThreadPool(THREADS, Thread.ofVirtual().factory());
    }

    @Override
    public void deliver(Job job) throws IOException, InterruptedException {
        kafka.requireUp();
        // Without the topic the event is skipped. The operator has been warned that it is missing.
        if (kafka.isUsable(Topic.EVENTS)) {
            PublicTopicProducer.await(producer.event(job.id(), json.writeValueAsBytes(JobView.of(job, backlog))));
        }
        journal.record(job.id(), new JobFact.Announced());
    }
}
