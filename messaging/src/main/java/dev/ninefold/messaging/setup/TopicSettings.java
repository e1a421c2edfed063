package dev.ninefold.messaging.setup;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;

/** Which topics this process uses, and how they are created. */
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

    /** What this process is, which decides the topics that it creates and the rights that it needs. */
    @WithDefault("worker")
    Set<ProcessRole> roles();

    /** Whether to bring the existing private topics in line with these settings. Only a gateway can. */
    @WithDefault("false")
    boolean align();
}
