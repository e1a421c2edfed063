package dev.ninefold.gateway.limits;

import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.journal.StorageUsage;
import dev.ninefold.messaging.connection.BrokerDisks;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.process.BackgroundLoop;
import dev.ninefold.messaging.setup.TopicSettings;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import org.jboss.logging.Logger;

/** Watches the free space on Kafka's disks, and divides it among the API keys. */
@Singleton
public final class DiskQuota {
    private static final Logger LOG = Logger.getLogger(DiskQuota.class);
    private static final String DISK_FULL = "Kafka's disk is nearly full";
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(2);

    /** While no job runs, the disk is checked only once in this many intervals. */
    private static final int INTERVALS_WHEN_IDLE = 5;

    /**
     * If Kafka will not report its free space, it is asked again after 15 minutes, in case the permission has been
     * granted.
     */
    private static final int INTERVALS_WHEN_UNKNOWN = 450;

    /** An API key's share until Kafka reports its free space. */
    private static final long DEFAULT_SHARE = 16L << 30;

    private final KafkaConnection kafka;
    private final JobIndex index;
    private final long minFreeBytes;
    private final OptionalLong configuredShare;
    private final int shares;
    private volatile long share;
    private volatile boolean low;
    private boolean freeSpaceUnknown;
    private int intervalsSinceCheck = INTERVALS_WHEN_IDLE;

    DiskQuota(KafkaConnection kafka, Journal journal, TopicSettings topics, LimitSettings limits, ApiKeys keys) {
        this.kafka = kafka;
        index = journal.index();
        minFreeBytes = topics.freeBytes();
        configuredShare = limits.bytesPerKey();
        // One share more than there are API keys, for deleted data that is still on the disk.
        shares = Math.max(1, keys.accepted().size()) + 1;
        share = configuredShare.orElse(DEFAULT_SHARE);
    }

    void start(@Observes StartupEvent event, Journal journal) {
        BrokerDisks disks = kafka.clients().brokerDisks();
        BackgroundLoop.start("disk-watch", CHECK_INTERVAL, () -> {
            if (isDue()) {
                kafka.requireUp();
                switch (disks.ask(kafka.brokers())) {
                    case BrokerDisks.FreeSpace.Known(long bytes) -> onFreeSpace(bytes, journal);
                    case BrokerDisks.FreeSpace.Unknown(String reason) -> onFreeSpaceUnknown(reason);
                }
                intervalsSinceCheck = 0;
            }
            intervalsSinceCheck++;
        });
    }

    private boolean isDue() {
        int usual = index.unfinished().isEmpty() ? INTERVALS_WHEN_IDLE : 1;
        return low || intervalsSinceCheck >= (freeSpaceUnknown ? INTERVALS_WHEN_UNKNOWN : usual);
    }

    /** A disk that was nearly full stays so until a broker says otherwise. */
    private void onFreeSpaceUnknown(String reason) {
        if (!freeSpaceUnknown) {
            LOG.warnf(
                    "Kafka does not say how much disk is free (%s), so nothing stops jobs from filling it. "
                            + "Each key may store %d bytes (ninefold.limits.bytes-per-key)",
                    reason, share);
        }
        freeSpaceUnknown = true;
    }

    private void onFreeSpace(long usable, Journal journal) {
        freeSpaceUnknown = false;
        if (low != (usable < minFreeBytes)) {
            low = usable < minFreeBytes;
            LOG.warn(low ? DISK_FULL : "Kafka's disk has room again");
        }
        // While something else fills the disk, jobs wait. A share that shrank with it would fail them.
        if (!low) {
            StorageUsage.Amount stored = journal.current().usage().total(Instant.now());
            long room = usable - minFreeBytes + stored.bytes() + stored.deletedBytes();
            share = configuredShare.isPresent() ? Math.min(configuredShare.getAsLong(), room) : room / shares;
        }
    }

    /** Why nothing large may be written now; empty if it may. */
    public Optional<String> unavailableReason() {
        return kafka.unavailableReason().or(() -> low ? Optional.of(DISK_FULL) : Optional.empty());
    }

    public void requireRoom() {
        unavailableReason().ifPresent(reason -> {
            throw new KafkaUnavailableException(reason, null);
        });
    }

    public long share() {
        return share;
    }

    /**
     * The bytes that an owner may still store; negative if it has too many. Unless the share is configured, deleted
     * data that is still on the disk counts half. So an owner can go on right after erasing, and however often it
     * refills its share, it occupies less than two shares.
     */
    public long allowance(String owner) {
        StorageUsage.Amount stored = index.usage().ofOwner(owner, Instant.now());
        return share - stored.bytes() - (configuredShare.isPresent() ? 0 : stored.deletedBytes() / 2);
    }

    /** The message for a job that exceeds its owner's share. */
    public String refusal() {
        return "a key may have " + share + " bytes stored (ninefold.limits.bytes-per-key); "
                + "erase jobs that are no longer needed, or ask for less";
    }
}
