package dev.ninefold.gateway.notify;

import dev.ninefold.gateway.dispatch.DispatcherOnlyWork;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.process.BackgroundLoop;
import dev.ninefold.messaging.process.JobLogContext;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/** Watches the jobs, and delivers each notification that is owed, retrying through any outage. */
@Singleton
final class Notifier implements DispatcherOnlyWork {
    private static final Logger LOG = Logger.getLogger(Notifier.class);
    private static final Duration MIN_PAUSE = Duration.ofMillis(500);
    private static final Duration MAX_PAUSE = Duration.ofSeconds(30);

    private record Delivery(Notification notification, Job job) {}

    private final Journal journal;
    private final List<Notification> notifications;

    Notifier(Journal journal, @All List<Notification> notifications) {
        this.journal = journal;
        this.notifications = notifications;
    }

    @Override
    public Thread start() {
        return BackgroundLoop.start("notifier", MIN_PAUSE, this::watch);
    }

    private void watch() {
        JobIndex index = journal.current();
        BlockingQueue<Job> changed = new LinkedBlockingQueue<>();
        Set<Delivery> inFlight = ConcurrentHashMap.newKeySet();
        Map<Notification, ExecutorService> threads = notifications.stream()
                .collect(Collectors.toMap(notification -> notification, Notification::newThreads));
        Runnable unwatch = index.watch(job -> {
            if (notifications.stream().anyMatch(notification -> notification.isOwed(job))) {
                changed.add(job);
            }
        });
        try {
            changed.addAll(index.entries());
            while (true) {
                Job job = changed.take();
                threads.forEach((notification, executor) -> {
                    Delivery delivery = new Delivery(notification, job);
                    if (notification.isOwed(job) && inFlight.add(delivery)) {
                        executor.execute(() -> {
                            deliverWithRetries(delivery);
                            inFlight.remove(delivery);
                            // Check again: a replaced dispatcher may have rewritten the fact in the meantime.
                            changed.add(job);
                        });
                    }
                });
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            unwatch.run();
            threads.values().forEach(ExecutorService::shutdownNow);
        }
    }

    private static void deliverWithRetries(Delivery delivery) {
        JobLogContext.enter(delivery.job().id());
        try {
            for (Duration pause = MIN_PAUSE;
                    delivery.notification().isOwed(delivery.job());
                    pause = Collections.min(List.of(pause.multipliedBy(2), MAX_PAUSE))) {
                try {
                    delivery.notification().deliver(delivery.job());
                    return;
                } catch (KafkaUnavailableException e) {
                    LOG.debug("A notification is left for later", e);
                } catch (IOException | RuntimeException e) {
                    LOG.warn("A notification failed, and will be tried again", e);
                }
                Thread.sleep(pause);
            }
        } catch (InterruptedException e) {
            LOG.debug("A notification is left to the next dispatcher");
        }
    }
}
