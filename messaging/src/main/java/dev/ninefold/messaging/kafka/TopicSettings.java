package dev.ninefold.messaging.kafka;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.OptionalInt;

/** How topics are created. */
@ConfigMapping(prefix = "ninefold.topics")
public interface TopicSettings {
    /** Begins the name of every topic and group. */
    @WithDefault("ninefold")
    String prefix();

    /** Partitions of the data. A job keeps to one, so this many jobs can be written at once. */
    @WithDefault("12")
    int partitions();

    /** Copies of each partition. By default three, or as many as there are brokers. */
    OptionalInt replicas();

    /** How long a job and its results are kept after its end. */
    @WithDefault("24h")
    Duration retention();

    /** Work waits while a broker has fewer bytes of disk free than this, because a full disk stops the broker. */
    @WithDefault("536870912")
    long freeBytes();

    /** Whether to bring existing topics in line with these settings. Only gateways do, so workers cannot undo it. */
    @WithDefault("false")
    boolean align();
}
