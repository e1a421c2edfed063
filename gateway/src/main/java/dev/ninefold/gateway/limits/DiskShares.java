package dev.ninefold.gateway.limits;

import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.index.Usage;
import dev.ninefold.messaging.kafka.BrokerDisks;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Rounds;
import dev.ninefold.messaging.kafka.TopicSettings;
import dev.ninefold.messaging.kafka.UnavailableException;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import org.jboss.logging.Logger;

/** Watches Kafka's disk, and shares it among the keys. */
@Singleton
public final class DiskShares {
    private static final Logger LOG = Logger.getLogger(DiskShares.class);
    private static final String DISK_FULL = "Kafka's disk is nearly full";
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(2);

    /** Most looks are left out while nothing is written. */
    private static final int IDLE_ROUNDS = 5;

    /** A Kafka that will not tell is asked again after a quarter of an hour, in case the right has been granted. */
    private static final int BLIND_ROUNDS = 450;

    /** A key's share until Kafka says how large its disk is. */
    private static final long BLIND_SHARE = 16L << 30;

    private final Cluster cluster;
    private final JobIndex index;
    private final long floor;
    private final OptionalLong setting;
    private final int shares;
    private volatile long share;
    private volatile boolean low;
    private boolean blind;
    private int roundsSinceLook = IDLE_ROUNDS;

    DiskShares(Cluster cluster, Journal journal, TopicSettings topics, Limits limits, ApiKeys keys) {
        this.cluster = cluster;
        index = journal.index();
        floor = topics.freeBytes();
        setting = limits.bytesPerKey();
        // One share more than there are keys, for data on its way off the disk.
        shares = Math.max(1, keys.entryCount()) + 1;
        share = setting.orElse(BLIND_SHARE);
    }

    void start(@Observes StartupEvent event, Journal journal) {
        BrokerDisks disks = cluster.clients().brokerDisks();
        Rounds.start("disk-watch", BETWEEN_LOOKS, () -> {
            if (isDue()) {
                cluster.requireUp();
                switch (disks.ask(cluster.brokers())) {
                    case BrokerDisks.Answer.Free(long bytes) -> look(bytes, journal);
                    case BrokerDisks.Answer.Untold(String reason) -> goBlind(reason);
                }
                roundsSinceLook = 0;
            }
            roundsSinceLook++;
        });
    }

    private boolean isDue() {
        int usual = index.unfinished().isEmpty() ? IDLE_ROUNDS : 1;
        return low || roundsSinceLook >= (blind ? BLIND_ROUNDS : usual);
    }

    /** A disk that was nearly full stays so until a broker says otherwise. */
    private void goBlind(String reason) {
        if (!blind) {
            LOG.warnf(
                    "Kafka does not say how much disk is free (%s), so nothing stops jobs from filling it. "
                            + "Each key may store %d bytes (ninefold.limits.bytes-per-key)",
                    reason, share);
        }
        blind = true;
    }

    private void look(long usable, Journal journal) {
        blind = false;
        if (low != (usable < floor)) {
            low = usable < floor;
            LOG.warn(low ? DISK_FULL : "Kafka's disk has room again");
        }
        // While something else fills the disk, jobs wait. A share that shrank with it would fail them.
        if (!low) {
            Usage.Amount stored = journal.current().usage().total(Instant.now());
            long room = usable - floor + stored.bytes() + stored.leavingBytes();
            share = setting.isPresent() ? Math.min(setting.getAsLong(), room) : room / shares;
        }
    }

    /** Why nothing large may be written now, if that is so. */
    public Optional<String> obstacle() {
        return cluster.obstacle().or(() -> low ? Optional.of(DISK_FULL) : Optional.empty());
    }

    public void requireRoom() {
        obstacle().ifPresent(reason -> {
            throw new UnavailableException(reason, null);
        });
    }

    public long share() {
        return share;
    }

    /**
     * The bytes that an owner may still store; negative if it has too many. Under the default share, data that is
     * leaving counts half. So the key can go on at once, and however often it fills its share it holds less than two.
     */
    public long allowance(String owner) {
        Usage.Amount stored = index.usage().ofOwner(owner, Instant.now());
        return share - stored.bytes() - (setting.isPresent() ? 0 : stored.leavingBytes() / 2);
    }

    /** The sentence for a job that passes its key's share. */
    public String refusal() {
        return "a key may have " + share + " bytes stored (ninefold.limits.bytes-per-key); "
                + "erase jobs that are no longer needed, or ask for less";
    }
}
