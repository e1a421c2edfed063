package dev.ninefold.gateway.notify;

import dev.ninefold.gateway.dispatch.Duty;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.messaging.kafka.Rounds;
import dev.ninefold.messaging.kafka.UnavailableException;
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
import org.jboss.logging.MDC;

/** Watches the jobs, and has each notice that is owed delivered, through any outage. */
@Singleton
final class Notifier implements Duty {
    private static final Logger LOG = Logger.getLogger(Notifier.class);
    private static final Duration LEAST_PAUSE = Duration.ofMillis(500);
    private static final Duration MOST_PAUSE = Duration.ofSeconds(30);

    private record Delivery(Notice notice, Job job) {}

    private final Journal journal;
    private final List<Notice> notices;

    Notifier(Journal journal, @All List<Notice> notices) {
        this.journal = journal;
        this.notices = notices;
    }

    @Override
    public Thread start() {
        return Rounds.start("notifier", LEAST_PAUSE, this::watch);
    }

    private void watch() {
        JobIndex index = journal.current();
        BlockingQueue<Job> changed = new LinkedBlockingQueue<>();
        Set<Delivery> underWay = ConcurrentHashMap.newKeySet();
        Map<Notice, ExecutorService> threads =
                notices.stream().collect(Collectors.toMap(notice -> notice, Notice::newThreads));
        Runnable unwatch = index.watch(job -> {
            if (notices.stream().anyMatch(notice -> notice.isOwed(job))) {
                changed.add(job);
            }
        });
        try {
            changed.addAll(index.entries());
            while (true) {
                Job job = changed.take();
                threads.forEach((notice, ofNotice) -> {
                    Delivery delivery = new Delivery(notice, job);
                    if (notice.isOwed(job) && underWay.add(delivery)) {
                        ofNotice.execute(() -> {
                            persist(delivery);
                            underWay.remove(delivery);
                            // A gateway that has been replaced may have written its fact again meanwhile.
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

    private static void persist(Delivery delivery) {
        MDC.put("job", " job=" + delivery.job().id());
        try {
            for (Duration pause = LEAST_PAUSE;
                    delivery.notice().isOwed(delivery.job());
                    pause = Collections.min(List.of(pause.multipliedBy(2), MOST_PAUSE))) {
                try {
                    delivery.notice().deliver(delivery.job());
                    return;
                } catch (UnavailableException e) {
                    LOG.debug("A notice is left for later", e);
                } catch (IOException | RuntimeException e) {
                    LOG.warn("A notice failed, and will be tried again", e);
                }
                Thread.sleep(pause);
            }
        } catch (InterruptedException e) {
            LOG.debug("A notice is left to the next dispatcher");
        }
    }
}
